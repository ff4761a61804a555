// A spin that waits for a person: the reader was unsure, or it came late.
import { useAnswer } from "../answers.js";
import { facesInHand } from "../devices/by-hand.js";
import { Button, CommandButton } from "../forms.js";
import { LetterButtons, Tile } from "../letters.js";
import { command } from "../link.js";
import { page } from "../store.js";
import { count, html } from "../ui.js";

/** Only the GM's pages are given the camera's pictures. */
export function SpinPicture({ spin }) {
  const wanted = page.role === "gm" && location.pathname !== "/join" && spin.kind === "camera";
  const answer = useAnswer("device", wanted ? { type: "spin_picture", spin: spin.id } : null);
  if (!answer?.ok) return null;
  return html`<img class="spin-picture" src="data:image/jpeg;base64,${answer.jpeg}" alt="What the camera saw" />`;
}

function DropButtons({ spin }) {
  const waiting = page.state.waiting_count;
  return html`<${CommandButton} sends="drop_spin" fields=${{ spin: spin.id }}>Don't count it<//>
    ${waiting > 1 && html`<${CommandButton} sends="drop_spin" fields=${{ all: true }}>Drop all ${waiting}<//>`}`;
}

export function UnsureSpin({ spin, gm }) {
  const others = page.state.waiting_count - 1;
  const name = (face) => command("name_face", { spin: spin.id, face });
  return html`<div class="held">
    <${SpinPicture} spin=${spin} />
    <div class="stack">
      <h2 class="headline deed">Which letter is it?</h2>
      <p class="aftermath">
        That spin could not be read for sure.
        ${!gm && " The GM will settle it."}${others > 0 && ` ${count(others, "more spin")} waiting.`}
      </p>
      ${gm && html`<${LetterButtons} label="Name the letter" faces=${facesInHand()} onPick=${name} />
        <div class="row"><${DropButtons} spin=${spin} /></div>`}
    </div>
  </div>`;
}

export function LateSpin({ spin, gm }) {
  const apply = (face) => command("apply_spin", { spin: spin.id, face });
  const counting = spin.face
    ? html`<${Button} class="primary" onClick=${() => apply()}>Count it now<//>`
    : html`<${LetterButtons} label="Count it as" faces=${facesInHand()} onPick=${apply} />`;
  return html`<section class="late row inset" aria-label="A late spin">
    <${Tile} face=${spin.face} />
    <p class="grow">This spin came in after the table had moved on.${!gm && " The GM will settle it."}</p>
    ${gm && html`<${SpinPicture} spin=${spin} />${counting}<${DropButtons} spin=${spin} />`}
  </section>`;
}
