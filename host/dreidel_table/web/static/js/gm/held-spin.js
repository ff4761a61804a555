// A spin that waits for a person: the reader was unsure, or it came late.
import { useAnswer } from "../answers.js";
import { Button } from "../forms.js";
import { LetterButtons } from "../letters.js";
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

function Settle({ spin }) {
  const late = spin.outcome === "late";
  const name = (face) => command(late ? "apply_spin" : "name_face", { spin: spin.id, face });
  return html`
    ${spin.face === null && html`<${LetterButtons} label="Name the letter" onPick=${name} />`}
    <div class="row">
      ${spin.face !== null && html`<${Button} class="primary" onClick=${() => name()}>Count it now<//>`}
      <${Button} onClick=${() => command("drop_spin", { spin: spin.id })}>Don't count it<//>
      ${
        page.state.waiting_count > 1 &&
        html`<${Button} onClick=${() => command("drop_spin", { all: true })}>Drop all ${page.state.waiting_count}<//>`
      }
    </div>`;
}

export function HeldSpin({ spin, gm }) {
  const others = page.state.waiting_count - 1;
  const late = spin.outcome === "late";
  return html`<div class="held">
    <${SpinPicture} spin=${spin} />
    <div class="stack">
      <h2 class="headline deed">${late ? "A late spin" : "Which letter is it?"}</h2>
      <p class="aftermath">
        ${late ? "It fell before the table moved on." : "That one could not be read for sure."}
        ${!gm && " The GM will settle it."}${others > 0 && ` ${count(others, "more spin")} waiting.`}
      </p>
      ${gm && html`<${Settle} spin=${spin} />`}
    </div>
  </div>`;
}
