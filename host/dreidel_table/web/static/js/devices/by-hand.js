// Entering a spin by hand: a letter, or the number on a four-sided die.
import { Choices, CommandButton } from "../forms.js";
import { FACES, Letter, LetterButtons, Tile } from "../letters.js";
import { command } from "../link.js";
import { update } from "../store.js";
import { html, memory } from "../ui.js";

const THINGS = [
  { value: "shin", title: "A dreidel" },
  { value: "pey", title: "An Israeli one", detail: "With pey in place of shin" },
  { value: "d4", title: "A four-sided die" },
];

const thing = () => memory.get("by-hand", "shin");

export const facesInHand = () => ["nun", "gimel", "hey", thing() === "pey" ? "pey" : "shin"];

export function HandButtons() {
  if (thing() !== "d4") {
    const tap = (face) => command("spin", { face });
    return html`<${LetterButtons} label="Tap the letter that came up" faces=${facesInHand()} onPick=${tap} />`;
  }
  return html`<div class="letter-buttons" role="group" aria-label="Tap the number that came up">
    ${["shin", "nun", "hey", "gimel"].map(
      (face, index) => html`<${CommandButton} class="face-${face}" sends="spin" fields=${{ d4: index + 1 }}>
        ${index + 1}<${Letter} face=${face} />
      <//>`,
    )}
  </div>`;
}

export function HandChoice() {
  function pick(value) {
    memory.set("by-hand", value);
    update({});
  }
  return html`<div class="stack inset">
    <p>Spin any dreidel, and tap the letter that came up. The buttons are under the table.</p>
    <p class="row">${facesInHand().map((face) => html`<span><${Tile} face=${face} /> ${FACES[face].name}</span>`)}</p>
    <${Choices} label="What do you have?" kind="list" options=${THINGS} value=${thing()} onChange=${pick} />
  </div>`;
}
