// Elfs on the TV: the scene, the seats and the GM's buttons.
import { Button, CommandButton, Section } from "../forms.js";
import { sentence } from "../sentence.js";
import { everyone, nameOf, openDialog, page } from "../store.js";
import { html, range, typed } from "../ui.js";
import { DeclareDialog } from "./declare.js";
import { Actions, DeclareForm, DiceDialog } from "./elfs-actions.js";
import { CharacterFields, describe, newCharacter } from "./elfs-character.js";
import { Order, Roll } from "./elfs-dice.js";
import { ConflictDialog, Rulings } from "./elfs-gm.js";
import { NarrationDialog } from "./narration.js";

const MOST_PIPS = 8;

const lastOf = (state, ...types) => state.story.findLast((event) => types.includes(event.type));

/** The roll that the table is looking at: the one being spun, or else the one that was just finished or played. */
function rollInView(state) {
  const next = state.rolls.find((roll) => roll.player === state.turn);
  if (next && !next.dice && (next.faces.length || next.respins)) return next;
  const latest = lastOf(state, "roll", "result", "declare", "cancel", "conflict_started", "conflict_over");
  const finished = [...state.rolls, ...state.last_rolls].find((roll) => roll.player === latest?.player && roll.dice);
  return (["roll", "result"].includes(latest?.type) && finished) || next;
}

function Scene({ state }) {
  const roll = rollInView(state);
  if (roll) return html`<${Roll} roll=${roll} />`;
  if (state.conflict) {
    const sides = state.conflict.sides.map((side, index) => [index > 0 && " against ", typed(side.name)]);
    return html`<p class="eyebrow">Conflict</p>
      <h2 class="headline deed">${sides}</h2>
      <p class="aftermath">Everyone declares, everyone rolls, and the highest die acts first.</p>`;
  }
  if (state.last_conflict && lastOf(state, "conflict_over", "declare")?.type === "conflict_over") {
    return html`<p class="eyebrow">The conflict is over</p>
      <h2 class="headline deed gold">${sentence(state.last_conflict.text)}</h2>`;
  }
  return html`<h2 class="headline">What do you do?</h2>
    <p class="aftermath">Say what is at stake. Then spin five times.</p>`;
}

function SeatDetails({ player, state }) {
  const status = state.conflict?.sides.flatMap((side) => side.members).find(({ id }) => id === player.id)?.status;
  const pips = range(Math.min(player.spunk, MOST_PIPS)).map(() => html`<i></i>`);
  const news = [
    status === "fled" && "Fled",
    player.growth > 0 && "May grow",
    player.bonus > 0 && `+${player.bonus} next roll`,
  ].filter(Boolean);
  const stage = player.stage_name && html` · ${typed(player.stage_name)}`;
  return html`<p class="spunk">Spunk ${player.spunk}<span class="pips" aria-hidden="true">${pips}</span></p>
    ${news.length > 0 && html`<p class="seat-note gold">${news.join(" · ")}</p>`}
    <p class="seat-note optional">Luck ${player.dumb_luck} · Cunning ${player.low_cunning}${stage}</p>`;
}

function Sheet({ player }) {
  return html`<${Section} title="Your elf">
    <p>${describe(player)}</p>
    <p>Your Stage is <strong>${typed(player.stage_name)}</strong>: ${player.habit}. Act it out.</p>
  <//>`;
}

const undecided = (player) => !page.state.rolls.some((roll) => roll.player === player.id);
const hasMore = () => page.state.phase === "declare" && everyone().some((one) => one.can_declare && undecided(one));

function Tattle({ tattle: { player, on } }) {
  return html`<span class="gold">${typed(nameOf(player))} tattles on ${typed(nameOf(on))}</span>
    <${CommandButton} class="primary" sends="judge_tattle" fields=${{ player, upheld: true }}>Uphold<//>
    <${CommandButton} sends="judge_tattle" fields=${{ player, upheld: false }}>Dismiss<//>`;
}

function DockButtons({ state }) {
  if (state.tattles.length) return html`<${Tattle} tattle=${state.tattles[0]} />`;
  const declare = () => openDialog(DeclareDialog, { DeclareForm, undecided, hasMore });
  const foes = html`<${Button} icon="flag" onClick=${() => openDialog(ConflictDialog)}>Foes and conflict<//>`;
  if (state.phase === "roll") {
    return html`<${Button} onClick=${() => openDialog(DiceDialog)}>Type dice<//>
      ${state.conflict ? foes : html`<${CommandButton} sends="cancel">Cancel the action<//>`}`;
  }
  return html`
    ${state.phase === "act"
      ? html`<${CommandButton} class="primary" sends="act"><span>${typed(nameOf(state.turn))} acts</span><//>`
      : html`<${Button} class="primary" onClick=${declare}>Declare an action<//>`}
    ${foes}
    <${Button} icon="pen" onClick=${() => openDialog(NarrationDialog)}>Narrate<//>`;
}

export const elfs = {
  faceToShow: (state, spin) => (spin?.outcome === "ignored" ? spin.face : rollInView(state)?.faces.at(-1)),
  purses: [],
  Scene,
  Aside: Order,
  SeatDetails,
  Sheet,
  Actions,
  Rulings,
  DockButtons,
  CharacterFields,
  newCharacter,
  describe,
};
