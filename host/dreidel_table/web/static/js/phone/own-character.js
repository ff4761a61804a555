// A player makes, sees and changes their own character.
import { useOffer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Button } from "../forms.js";
import { viewOf } from "../games/index.js";
import { command } from "../link.js";
import { CharacterForm } from "../setup/character-form.js";
import { sameName } from "../setup/roster.js";
import { closeDialog, openGameDialog, page, say } from "../store.js";
import { t } from "../text.js";
import { html, typed } from "../ui.js";

/** @typedef {import("messages").GameOffer} GameOffer */
/** @typedef {{offer: GameOffer, options: object, character: Character}} Editing */

/**
 * The game may have begun while the character was being made, so where it goes is decided only now.
 * @type {(game: string, character: Character) => Promise<unknown>}
 */
function save(game, character) {
  const { state, seats } = page;
  const player = state.game === game && !seats.setup && state.players.find((one) => sameName(one, character));
  return player ? command("set_character", { player: player.id, character }) : command("save_character", { game, character });
}

/** @param {Editing} props */
function OwnCharacterDialog({ offer, options, character }) {
  /** @param {Character} made */
  async function finish(made) {
    const answer = await save(offer.game, made);
    if (!answer) return null;
    closeDialog();
    say(t("page-character-saved"), { fine: true });
    return answer;
  }
  return html`<${Dialog} title=${typed(character.name)}>
    <${CharacterForm} fixedName game=${offer} options=${options} original=${character} onSave=${finish} />
  <//>`;
}

/** @param {Editing & {isMade: boolean, shown: Children}} props */
function CharacterCard({ isMade, shown, ...editing }) {
  const title = t("page-character-of", { name: editing.character.name });
  const edit = () => openGameDialog(OwnCharacterDialog, editing, editing.offer.game);
  return html`<section class="stack inset" aria-label=${title}>
    <h3>${title}</h3>
    ${isMade && shown && html`<p>${shown}</p>`}
    <${Button} local icon="pen" class=${isMade ? "" : "primary"} onClick=${edit}>
      ${t(isMade ? "page-edit-character" : "page-make-your-character")}
    <//>
  </section>`;
}

/** During set-up. @param {{name: string, offer: GameOffer, saved: Character[]}} props */
export function SavedCharacter({ name, offer, saved }) {
  const character = saved.find((one) => sameName(one, { name }));
  return html`<${CharacterCard} offer=${offer} options=${offer.preselected} character=${character || { name }}
    isMade=${Boolean(character)} shown=${character && viewOf(offer).describe(character)} />`;
}

/** During a game. @param {{player: Player, state: TableState}} props */
export function OwnCharacter({ player, state }) {
  const offer = useOffer(state.player_commands.includes("set_character") ? state.game : null);
  if (!offer) return null;
  const view = viewOf(state);
  const isMade = view.isMade(player);
  const fields = isMade ? Object.keys(view.newCharacter(offer.character)) : ["name"];
  const made = /** @type {Character} */ (player.character || player);
  const character = Object.fromEntries(fields.map((field) => [field, made[field]]));
  return html`<${CharacterCard} offer=${offer} options=${state.options} character=${character}
    isMade=${isMade} shown=${view.describe(player)} />`;
}
