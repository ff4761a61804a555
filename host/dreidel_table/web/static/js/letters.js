// The faces. Letters are drawn from outlines, so they look the same on a machine with no Hebrew font.
import { OUTLINES } from "../vendor/letters.js";
import { classes, html } from "./ui.js";

export const FACES = {
  nun: { name: "Nun", yiddish: "nischt", meaning: "nothing" },
  gimel: { name: "Gimel", yiddish: "gantz", meaning: "all" },
  hey: { name: "Hey", yiddish: "halb", meaning: "half" },
  shin: { name: "Shin", yiddish: "shtel", meaning: "put in" },
  pey: { name: "Pey", yiddish: "shtel", meaning: "put in" },
};
export const FOUR_FACES = ["nun", "gimel", "hey", "shin"];

export function Letter({ face }) {
  return html`<svg class="letter" viewBox="-60 -60 120 120" aria-hidden="true">
    ${face in OUTLINES
      ? html`<path d=${OUTLINES[face]} />`
      : html`<text y="40" font-size="120" font-weight="700" text-anchor="middle">?</text>`}
  </svg>`;
}

/** One spin as a small tile. A null face is an unsure spin, and an undefined one is still to come. */
export function Tile({ face, best }) {
  if (face === undefined) return html`<span class="tile awaited" role="img" aria-label="still to spin"></span>`;
  const name = FACES[face]?.name ?? "unsure";
  return html`<span class=${classes("tile", `face-${face}`, best && "best")} role="img" aria-label=${name}>
    <${Letter} face=${face} />
  </span>`;
}

/** The letters to tap. */
export function LetterButtons({ label, onPick, faces }) {
  return html`<div class="letter-buttons" role="group" aria-label=${label}>
    ${faces.map(
      (face) => html`<button type="button" class="face-${face}" onClick=${() => onPick(face)}>
        <${Letter} face=${face} /><span>${FACES[face].name}</span>
      </button>`,
    )}
  </div>`;
}
