// The GM's side of Elfs: foes, conflicts and rulings.
import { Dialog, commandAndClose } from "../dialog.js";
import {
  Button,
  CommandButton,
  CommandForm,
  Field,
  Form,
  NumberField,
  Section,
  Select,
  playerOptions,
} from "../forms.js";
import { everyone, page } from "../store.js";
import { html, typed } from "../ui.js";

function AddFoe({ conflict }) {
  const sides = conflict && [...conflict.sides].reverse().map(({ name }) => [name, name]);
  return html`<${Section} title="Add a foe">
    <${CommandForm} class="stack" sends="add_foe">
      <${Field} label="Name" name="name" placeholder="King Rat" required />
      <div class="row end">
        <${NumberField} label="Spunk" name="spunk" min="1" defaultValue="3" />
        <${NumberField} label="Dumb Luck" name="dumb_luck" defaultValue="0" />
        <${NumberField} label="Low Cunning" name="low_cunning" defaultValue="0" />
        ${sides && html`<${Select} label="Side" name="side" options=${[...sides, ["", "Not in this conflict"]]} />`}
        <button>Add the foe</button>
      </div>
    <//>
  <//>`;
}

function StartConflict({ state }) {
  const able = everyone().filter((one) => !one.out && !one.slain);
  const againstFoes = able.some((one) => state.foes.includes(one));
  const usualSide = (one) => (!againstFoes ? one.name : state.foes.includes(one) ? "Foes" : "Elfs");
  async function start(values) {
    const sides = new Map();
    for (const { id } of able) if (values[id]) sides.set(values[id], [...(sides.get(values[id]) ?? []), id]);
    await commandAndClose("start_conflict", { sides: Object.fromEntries(sides) });
  }
  return html`<${Section} title="Start a conflict">
    <${Form} class="stack" key=${able.length} onSubmit=${start}>
      <p class="soft small">Name each one's side, or leave it empty to keep them out.</p>
      <ul class="rows">
        ${able.map(
          (one) => html`<li key=${one.id}>
            <span class="grow">${typed(one.name)}</span>
            <input dir="auto" name=${one.id} aria-label="Side of ${one.name}" defaultValue=${usualSide(one)} />
          </li>`,
        )}
      </ul>
      <button class="primary">Start the conflict</button>
    <//>
  <//>`;
}

export function ConflictDialog() {
  const { state } = page;
  return html`<${Dialog} title="Foes and conflict">
    <${AddFoe} conflict=${state.conflict} />
    ${state.conflict
      ? html`<${Button} onClick=${() => commandAndClose("end_conflict")}>End the conflict with no winner<//>`
      : html`<${StartConflict} state=${state} />`}
    <p class="soft small">To slay a foe, give loot, restore Spunk or let someone flee, pick them at the table.</p>
  <//>`;
}

function FoeRulings({ foe, state }) {
  return html`${!foe.slain && html`<${CommandForm} sends="slay" fields=${{ foe: foe.id }}>
      <${Select} grow label="Slain by" name="by" options=${playerOptions(state.players)} />
      <button>Rule it slain</button>
    <//>`}
    <${CommandButton} sends="remove_foe" fields=${{ foe: foe.id }}>Take the foe off the table<//>`;
}

function ElfRulings({ elf }) {
  return html`<${CommandForm} sends="loot" fields=${{ player: elf.id }}>
      <${NumberField} label="Coins found" name="coins" />
      <${Field} grow label="Magic item" name="item" />
      <button>Give loot</button>
    <//>
    <${CommandForm} sends="slay" fields=${{ by: elf.id }}>
      <${NumberField} label="Enemies slain" name="count" min="1" required /><button>Credit kills</button>
    <//>`;
}

export function Rulings({ player, state }) {
  const standing = state.conflict?.sides.some((side) =>
    side.members.some(({ id, status }) => id === player.id && status === "standing"),
  );
  return html`<${CommandForm} sends="set_spunk" fields=${{ player: player.id }}>
      <${NumberField} label="Spunk" name="spunk" placeholder=${player.spunk} required /><button>Set Spunk</button>
      ${standing && html`<${CommandButton} sends="flee" fields=${{ player: player.id }}>Let them flee<//>`}
    <//>
    ${state.foes.includes(player)
      ? html`<${FoeRulings} foe=${player} state=${state} />`
      : html`<${ElfRulings} elf=${player} />`}`;
}
