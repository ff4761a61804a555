// Who is at the table: joiners, leavers and recounts.
import { useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Button, Field, Form, IconButton, Section } from "../forms.js";
import { viewOf } from "../games/index.js";
import { command } from "../link.js";
import { CharacterChips, CharacterForm, absentFrom } from "../setup/character-form.js";
import { openDialog, page } from "../store.js";
import { Purse } from "../table/coins.js";
import { html, typed } from "../ui.js";
import { PlayerDialog, Recount } from "./player.js";

function Joiner({ state }) {
  const game = useAnswer("request", { type: "games" })?.games?.find(({ game }) => game === state.game);
  const known = useAnswer("request", game?.character ? { type: "characters", game: state.game } : null);
  const add = (character) => command("add_player", character);
  if (!game) return null;
  if (!game.character) {
    return html`<${Form} class="row end" onSubmit=${add}>
      <${Field} grow label="Name" name="name" required /><button class="primary">Add the player</button>
    <//>`;
  }
  const absent = absentFrom(state.players, known);
  return html`<${CharacterChips} characters=${absent} onPick=${add} />
    <details>
      <summary>A new character</summary>
      <${CharacterForm} key=${state.players.length} game=${game} options=${state.options} onSave=${add} />
    </details>`;
}

export function PlayersDialog() {
  const { state } = page;
  const { purses } = viewOf(state);
  return html`<${Dialog} title="Players and coins" wide>
    <${Section} title="Someone joins"><${Joiner} state=${state} /><//>
    <ul class="rows columns">
      ${state.players.map(
        ({ id, name, coins }) => html`<li key=${id}>
          <span class="grow">${typed(name)}</span><${Purse} coins=${coins} />
          <${Button} aria-label="Manage ${name}" onClick=${() => openDialog(PlayerDialog, { id })}>Manage<//>
          <${IconButton} icon="close" label="Remove ${name}"
            onClick=${() => command("remove_player", { player: id })} />
        </li>`,
      )}
    </ul>
    ${purses.length > 0 && html`<${Section} title="After a recount">
      <div class="row apart">
        <${Recount} label="In the pot" coins=${state.pot} purse=${{ of: "pot" }} />
        ${purses.includes("gm") && html`<${Recount} label="The GM's" coins=${state.gm_coins} purse=${{ of: "gm" }} />`}
      </div>
    <//>`}
  <//>`;
}
