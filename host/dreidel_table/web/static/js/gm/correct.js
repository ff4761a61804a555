// Correcting a face that was misread or mistapped.
import { Dialog, commandAndClose } from "../dialog.js";
import { Choices } from "../forms.js";
import { FACES, LetterButtons, Tile } from "../letters.js";
import { sentence } from "../sentence.js";
import { page } from "../store.js";
import { html, useState } from "../ui.js";
import { SpinPicture } from "./held-spin.js";

export function CorrectDialog() {
  const spins = page.state.spins.filter((spin) => spin.can_correct).reverse();
  const [chosen, choose] = useState(spins[0]?.id);
  const spin = spins.find(({ id }) => id === chosen);
  const options = spins.map(({ id, face, note }) => ({
    value: id,
    title: html`<${Tile} face=${face} /><span>${sentence(note)}</span>`,
  }));
  const correct = (face) => commandAndClose("correct", { spin: spin.id, face });
  return html`<${Dialog} title="Correct a spin" wide>
    ${spin && html`<div class="row one-line">
      <${SpinPicture} key=${spin.id} spin=${spin} />
      <div class="stack grow">
        <p>What did it really show? All that followed is played again.</p>
        <${LetterButtons} label="The right letter" faces=${Object.keys(FACES)} onPick=${correct} />
      </div>
    </div>`}
    ${spins.length > 0
      ? html`<${Choices} label="Which spin? The newest is first." kind="list" options=${options} value=${chosen}
          onChange=${choose} />`
      : html`<p class="soft">There is no spin to correct yet.</p>`}
  <//>`;
}
