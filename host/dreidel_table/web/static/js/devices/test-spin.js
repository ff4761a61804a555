// Shows that spins arrive, before a game depends on it.
import { Dreidel } from "../dreidel.js";
import { FACES } from "../letters.js";
import { page, sourcesOf } from "../store.js";
import { html, useRef } from "../ui.js";
import { SpinButton } from "./spin-button.js";
import { TeachButton } from "./teach.js";

function Verdict({ spin }) {
  if (page.status.spinning) return html`<strong>Spinning…</strong>`;
  if (!spin) return html`<strong>Try a test spin</strong><p class="soft">Its letter appears here. No coins move.</p>`;
  if (spin.face) return html`<strong class="good">${FACES[spin.face].name}. It works!</strong>
    <p class="soft">${spin.duration_s > 0 && `It spun for ${spin.duration_s.toFixed(1)} seconds.`}</p>`;
  const camera = sourcesOf("camera").find(({ name }) => name === spin.source);
  return html`<strong class="gold">It saw the spin, but is not sure of the letter.</strong>
    ${camera ? html`<${TeachButton} class="primary" camera=${camera} />` : html`<p class="soft">Try again.</p>`}`;
}

export function TestSpin() {
  const newest = page.state.spins.at(-1);
  const before = useRef(newest?.id).current;
  const spin = newest?.id === before ? undefined : newest;
  return html`<section class="test-spin inset" aria-label="Test spin">
    <${Dreidel} face=${spin?.face} spinning=${page.status.spinning} landing=${spin?.id} />
    <div class="stack tight grow">
      <div class="stack tight" role="status"><${Verdict} spin=${spin} /></div>
      <${SpinButton} label="Test spin" plain />
    </div>
  </section>`;
}
