// What a player does in Elfs: declare, roll, act, tattle, buy and grow.
import { Dialog } from "../dialog.js";
import {
  Choices,
  CommandButton,
  CommandForm,
  Field,
  Form,
  IconButton,
  NumberField,
  Section,
  Select,
} from "../forms.js";
import { command } from "../link.js";
import { closeDialog, nameOf, page } from "../store.js";
import { count, html, percent, range, typed, useState } from "../ui.js";
import { NarrationForm } from "./narration.js";

function Odds({ contest: { threshold, chances } }) {
  const chance = (share, successes) => html`<span><b>${successes} of 3</b> ${percent(share)}</span>`;
  return html`A die succeeds on ${threshold} or under<span class="odds">${chances.map(chance)}</span>`;
}

export function DeclareForm({ player, onDone }) {
  const [kind, setKind] = useState("plain");
  const kinds = player.contests.map((contest) => ({
    value: contest.kind,
    title: contest.label,
    detail: html`<${Odds} contest=${contest} />`,
  }));
  async function submit({ action, wish }) {
    const done = await command("declare", { player: player.id, kind, action, wish });
    if (done) onDone?.();
    return done;
  }
  return html`<${Form} class="stack" onSubmit=${submit}>
    <${Field} label=${kind === "wish" ? "What does the character want?" : "What is at stake?"} name="action" required />
    ${kind === "wish" && html`<${Field} label="What does the player want?" name="wish" required />`}
    <${Choices} label="What kind of action? With no success, it costs a point of Spunk." kind="risks"
      options=${kinds} value=${kind} onChange=${setKind} />
    <button class="primary big">Declare</button>
  <//>`;
}

function DiceForm({ player, onDone }) {
  async function submit(values) {
    const done = await command("dice", { player, dice: range(3).map((index) => values[`die${index}`]) });
    if (done) onDone?.();
    return done;
  }
  return html`<${Form} class="row end" onSubmit=${submit}>
    ${range(3).map(
      (index) => html`<${NumberField} label="Die ${index + 1}" name="die${index}" max="10" required
        autofocus=${onDone && index === 0} />`,
    )}
    <button class="primary">Use these dice</button>
  <//>`;
}

export function DiceDialog() {
  const { turn } = page.state;
  return html`<${Dialog} title=${html`Three d10 for ${typed(nameOf(turn))}`}>
    <${DiceForm} player=${turn} onDone=${closeDialog} />
  <//>`;
}

function Growth({ player }) {
  const fields = (stat) => ({ player: player.id, stat });
  return html`<${Section} title="Spend a point of growth">
    <div class="row">
      <${CommandButton} class="primary" sends="grow" fields=${fields("low_cunning")}>+1 Low Cunning<//>
      <${CommandButton} class="primary" sends="grow" fields=${fields("dumb_luck")}>+1 Dumb Luck<//>
    </div>
  <//>`;
}

function Belongings({ player }) {
  const thing = (kind) => (item) => html`<li>
    <span class="grow">${typed(item)} <span class="tag">${kind}</span></span>
    <${IconButton} icon="close" label="Drop ${item}"
      onClick=${() => command("drop_item", { player: player.id, item })} />
  </li>`;
  return html`<details class="inset">
    <summary>Belongings and shopping (${player.items.length + player.equipment.length})</summary>
    <div class="stack">
      <ul class="rows">${player.items.map(thing("magic"))}${player.equipment.map(thing("equipment"))}</ul>
      <${CommandForm} sends="buy" fields=${{ player: player.id }}>
        <${Field} grow label="Equipment" name="item" required />
        <${NumberField} label="Cost" name="cost" required />
        <button>Buy</button>
      <//>
      <p class="soft small">
        To grow, spend ${count(player.coins_to_growth, "more Coin")} or slay ${player.kills_to_growth} more.
      </p>
    </div>
  </details>`;
}

function Tattling({ player, state }) {
  const others = state.players.filter((other) => other !== player);
  if (state.tattles.some((tattle) => tattle.player === player.id)) {
    return html`<p class="inset">The tattle waits for the GM.</p>`;
  }
  if (!others.length || player.out) return null;
  const options = others.map(({ id, name, habit }) => [id, `${name} (${habit})`]);
  return html`<details class="inset">
    <summary>Tattle on someone</summary>
    <${CommandForm} sends="tattle" fields=${{ player: player.id }}>
      <${Select} grow label="Who is not acting their Stage?" name="on" options=${options} /><button>Tattle</button>
    <//>
  </details>`;
}

function Declaration({ player, declared, onDone }) {
  const form = html`<${DeclareForm} player=${player} onDone=${onDone} />`;
  if (declared) return html`<details class="inset"><summary>Change the declaration</summary>${form}</details>`;
  return html`<${Section} title="Declare an action">${form}<//>`;
}

export function Actions({ player, state, onDone }) {
  const roll = state.rolls.find((candidate) => candidate.player === player.id);
  const fields = { player: player.id };
  const acts = state.phase === "act" && state.turn === player.id;
  const rolls = state.phase === "roll" && roll && !roll.dice;
  const mayCancel = roll && !state.conflict && !roll.faces.length;
  return html`
    ${acts && html`<${CommandButton} class="primary big" sends="act" fields=${fields}>Act now<//>`}
    ${player.growth > 0 && html`<${Growth} player=${player} />`}
    ${rolls && html`<${Section} title="Spin five times, or type three d10"><${DiceForm} player=${player.id} /><//>`}
    ${mayCancel && html`<${CommandButton} sends="cancel" fields=${fields}>Cancel the action<//>`}
    ${player.can_declare && html`<${Declaration} player=${player} declared=${Boolean(roll)} onDone=${onDone} />`}
    ${state.players.includes(player) && html`<${Tattling} player=${player} state=${state} />
      <${Belongings} player=${player} />
      <details class="inset"><summary>Write in the story</summary><${NarrationForm} player=${player} /></details>`}`;
}
