// The players of a game with characters: made in a form, saved earlier, ready-made or read from a file.
import { FileButton, download } from "../files.js";
import { Button, IconButton } from "../forms.js";
import { viewOf } from "../games/index.js";
import { command, request } from "../link.js";
import { openDialog, say } from "../store.js";
import { count, html, typed } from "../ui.js";
import { CharacterDialog, absentFrom, sameName } from "./character-form.js";

function Summary({ character, game }) {
  return html`<span class="grow summary">
    <strong>${typed(character.name)}</strong><small class="soft">${viewOf(game).describe(character)}</small>
  </span>`;
}

export function Party({ game, options, known, party, onChange }) {
  const saved = known?.characters ?? [];
  const absent = absentFrom(party, known);

  /** Puts `character` in the place of `old` or of a namesake, or else last. Null only takes `old` out. */
  function seat(character, old) {
    const replaced = (one) => one === old || (character && sameName(one, character));
    const place = party.some(replaced) ? party.findIndex(replaced) : party.length;
    const others = party.filter((one) => !replaced(one));
    onChange([...others.slice(0, place), ...(character ? [character] : []), ...others.slice(place)]);
  }
  function edit(original) {
    const isSaved = original && saved.some((one) => sameName(one, original));
    openDialog(CharacterDialog, { game, options, original, isSaved, onDone: (result) => seat(result, original) });
  }
  async function load(base64) {
    const read = await request("read_characters", { game: game.game, base64 });
    if (!read) return;
    for (const character of read.characters) {
      if (!(await command("save_character", { game: game.game, character }))) return;
    }
    onChange([...party.filter((one) => !read.characters.some((other) => sameName(one, other))), ...read.characters]);
    say(`Loaded ${count(read.characters.length, "character")}.`, { fine: true });
  }

  return html`
    <ol class="party">
      ${party.map(
        (character) => html`<li class="row one-line inset" key=${character.name}>
          <${Summary} character=${character} game=${game} />
          <${IconButton} icon="pen" label="Edit ${character.name}" onClick=${() => edit(character)} />
          <${IconButton} icon="close" label="Remove ${character.name}" onClick=${() => seat(null, character)} />
        </li>`,
      )}
    </ol>
    <${Button} icon="pen" onClick=${() => edit()}>Make a character<//>
    ${absent.length > 0 && html`<h3 class="eyebrow">${saved.length ? "Saved and ready-made" : "Ready-made"}</h3>`}
    <div class="party">
      ${absent.map(
        (character) => html`<${Button} key=${character.name} icon="plus" aria-label="Add ${character.name}"
          onClick=${() => seat(character)}><${Summary} character=${character} game=${game} /><//>`,
      )}
    </div>
    <div class="row small">
      <${FileButton} label="Load from a file" onFile=${load} />
      ${saved.length > 0 && html`<${Button} class="quiet"
        onClick=${() => download("export_characters", { game: game.game })}>Export saved characters<//>`}
    </div>`;
}
