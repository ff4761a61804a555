// Making or changing a character, in any game that has them.
import { Dialog } from "../dialog.js";
import { Button, ConfirmButton, Field, Form } from "../forms.js";
import { viewOf } from "../games/index.js";
import { command } from "../link.js";
import { closeDialog } from "../store.js";
import { html, typed, useState } from "../ui.js";

export const sameName = (one, other) => one.name.trim().toLowerCase() === other.name.trim().toLowerCase();

/** The saved and ready-made characters who are not among `seated`. A saved one hides its ready-made namesake. */
export function absentFrom(seated, known) {
  const all = [...(known?.characters ?? []), ...(known?.party ?? [])];
  return all.filter((one, index) => ![...seated, ...all.slice(0, index)].some((other) => sameName(one, other)));
}

export function CharacterChips({ characters, onPick }) {
  if (!characters.length) return null;
  return html`<div class="row chips">
    ${characters.map(
      (character) => html`<${Button} key=${character.name} icon="plus" aria-label="Add ${character.name}"
        onClick=${() => onPick(character)}>${typed(character.name)}<//>`,
    )}
  </div>`;
}

export function CharacterForm({ game, options, original, onSave, children }) {
  const { CharacterFields, newCharacter, tidy } = viewOf(game);
  const [character, setCharacter] = useState(() => ({ ...newCharacter(game.character), ...original }));
  async function submit() {
    await onSave(tidy({ ...character, name: character.name.trim() }));
  }
  return html`<${Form} class="stack" onSubmit=${submit}>
    <${Field} label="Character's name" required autofocus value=${character.name}
      onInput=${(event) => setCharacter({ ...character, name: event.target.value })} />
    <${CharacterFields} character=${character} rules=${game.character} options=${options} onChange=${setCharacter} />
    <div class="row apart"><button class="primary">Save the character</button>${children}</div>
  <//>`;
}

/** `onDone` gets the character as it was saved, or null if it was forgotten. */
export function CharacterDialog({ game, options, original, isSaved, onDone }) {
  async function finish(type, fields, result) {
    if (!(await command(type, { game: game.game, ...fields }))) return;
    onDone(result);
    closeDialog();
  }
  const save = (character) => finish("save_character", { character }, character);
  const forget = () => finish("delete_character", { name: original.name }, null);
  return html`<${Dialog} title=${original ? typed(original.name) : "A new character"}>
    <${CharacterForm} game=${game} options=${options} original=${original} onSave=${save}>
      ${isSaved && html`<${ConfirmButton} label="Forget" question="Forget for good?" onConfirm=${forget} />`}
    <//>
  <//>`;
}
