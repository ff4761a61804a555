// The longest-spin board.
import { Pending, useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Check } from "../forms.js";
import { Tile } from "../letters.js";
import { page } from "../store.js";
import { html, typed, useState } from "../ui.js";
import { when } from "./past-games.js";

function Board({ spins }) {
  if (!spins.length) return html`<p>No timed spins yet. A camera or a spinner times each one.</p>`;
  return html`<ol class="rows longest">
    ${spins.map(
      (spin, index) => html`<li>
        <span class="place">${index + 1}</span><b>${spin.duration_s.toFixed(1)} s</b>
        <div class="grow">
          ${typed(spin.player ?? "A free spin")}
          <p class="soft small">${typed(spin.dreidel)} · ${spin.rpm > 0 && `${spin.rpm} rpm · `}${when(spin.at)}</p>
        </div>
        <${Tile} face=${spin.face} />
      </li>`,
    )}
  </ol>`;
}

export function LongestDialog() {
  const [simulated, setSimulated] = useState(false);
  const answer = useAnswer("request", { type: "longest_spins", simulated }, page.state.rev);
  return html`<${Dialog} title="Longest spins">
    ${answer?.ok ? html`<${Board} spins=${answer.spins} />` : html`<${Pending} answer=${answer} />`}
    <${Check} label="Show the simulated dreidel's instead" checked=${simulated} onChange=${setSimulated} />
  <//>`;
}
