// The dreidel role-playing game on the TV.
import { Button, CommandButton, CommandForm, NumberField, Section } from "../forms.js";
import { Icon } from "../icons.js";
import { Tile } from "../letters.js";
import { sentence } from "../sentence.js";
import { nameOf, openDialog } from "../store.js";
import { Pot, Purse } from "../table/coins.js";
import { Deed, FaceTitle, Landing } from "../table/landing.js";
import { capital, html, range, typed } from "../ui.js";
import { DeclareDialog } from "./declare.js";
import { NarrationDialog } from "./narration.js";
import { Actions, DeclareForm } from "./rpg-actions.js";
import { CharacterFields, Rulings, describe, newCharacter, tidy } from "./rpg-character.js";
import { DonationDialog, GiftsDialog } from "./rpg-giving.js";

function Spins({ action, finished }) {
  const best = finished && action.spins > 1 ? action.faces.indexOf(action.best) : -1;
  return html`<span class="spins">
    ${range(action.spins).map((index) => html`<${Tile} face=${action.faces[index]} best=${index === best} />`)}
  </span>`;
}

function OpenAction({ action }) {
  return html`<p class="eyebrow">${typed(nameOf(action.player))} declares</p>
    <${Deed} text=${action.action || action.quality} />
    ${action.action && html`<p class="aftermath">Quality: ${typed(action.quality)}</p>`}
    <p class="big-spins"><${Spins} action=${action} /></p>`;
}

function Result({ result, state }) {
  const moves = state.story.findLast((event) => event.type === "result")?.moves ?? [];
  return html`<p class="attempt">
      <${Spins} action=${result} finished />
      <span>${typed(nameOf(result.player))}: ${typed(result.action || result.quality)}</span>
    </p>
    <${FaceTitle} face=${result.best} />
    <p class="lead">${capital(result.outcome)}. ${moves.map((move) => sentence(`${move.text}. `))}</p>
    <p class="narrator"><${Icon} name="pen" /><span>${sentence(result.may_say)}</span></p>`;
}

function Scene({ state, spin }) {
  if (state.action) return html`<${OpenAction} action=${state.action} />`;
  if (spin?.outcome === "ignored") return html`<${Landing} spin=${spin} state=${state} />`;
  if (state.result) return html`<${Result} result=${state.result} state=${state} />`;
  return html`<h2 class="headline">What do you do?</h2>
    <p class="aftermath">Say what you try and which quality helps. Then spin.</p>`;
}

function faceToShow(state, spin) {
  if (state.action) return state.action.faces.at(-1);
  return spin?.outcome === "ignored" ? spin.face : state.result?.best;
}

function Aside({ state }) {
  return html`<${Pot} coins=${state.pot} />
    <p class="gm-purse"><span class="eyebrow">GM</span><${Purse} id="gm" coins=${state.gm_coins} /></p>`;
}

function SeatDetails({ player, state }) {
  if (player.out) return player.out_reason && html`<p class="seat-note">${typed(player.out_reason)}</p>`;
  if (state.gift_window?.player !== player.id) return html`<p class="seat-note optional">${describe(player)}</p>`;
  return html`<p class="seat-note gold"><${Icon} name="gift" /> May still give gifts</p>`;
}

function DockButtons({ state }) {
  if (state.action) return html`<${CommandButton} sends="cancel">Cancel the action<//>`;
  const id = state.gift_window?.player;
  const declare = () => openDialog(DeclareDialog, { DeclareForm });
  return html`<${Button} class="primary" onClick=${declare}>Declare an action<//>
    <${Button} icon="pen" onClick=${() => openDialog(NarrationDialog)}>Narrate<//>
    ${id && html`<${Button} icon="gift" onClick=${() => openDialog(GiftsDialog)}>Gifts<//>`}
    ${state.players.length > 1 && html`<${Button} onClick=${() => openDialog(DonationDialog)}>Donate<//>`}`;
}

function Tools({ state }) {
  if (!state.options.gm_feeds_pot) return null;
  return html`<${Section} title="Feed the pot">
    <${CommandForm} sends="feed_pot">
      <${NumberField} label="Coins" name="coins" min="1" defaultValue="1" required /><button>Put them in</button>
    <//>
  <//>`;
}

export const rpg = {
  purses: ["pot", "gm"],
  faceToShow,
  Scene,
  Aside,
  SeatDetails,
  Actions,
  Rulings,
  DockButtons,
  Tools,
  CharacterFields,
  newCharacter,
  tidy,
  describe,
};
