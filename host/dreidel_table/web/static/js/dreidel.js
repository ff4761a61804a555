// The dreidel on the screen: four walls, a point and a handle, turned by CSS.
import { FOUR_FACES, Letter } from "./letters.js";
import { classes, html } from "./ui.js";

/** It spins while `spinning`, and otherwise shows `face`: null when unsure, undefined before the first spin. */
export function Dreidel({ face, spinning, landing }) {
  const first = face === undefined || spinning ? "gimel" : face;
  const others = FOUR_FACES.filter((other) => other !== (first === "pey" ? "shin" : first));
  const walls = [first, ...others].slice(0, 4);
  const pose = spinning ? "spinning" : face === undefined ? "waiting" : "landed";
  return html`<div class=${classes("dreidel", pose, !spinning && `face-${face}`)} aria-hidden="true">
    <div class="dreidel-glow"></div>
    <div class="dreidel-shadow"></div>
    <div class="dreidel-lean" key=${landing}>
      <div class="dreidel-handle"></div>
      <div class="dreidel-body">
        <div class="dreidel-lid"></div>
        ${walls.map(
          (wall, side) => html`<div class="dreidel-side" style=${{ "--side": side }}>
            <div class="dreidel-wall"><${Letter} face=${wall} /></div>
            <div class="dreidel-point"></div>
          </div>`,
        )}
      </div>
    </div>
  </div>`;
}
