// The story so far, newest first.
import { Tile } from "../letters.js";
import { sentence } from "../sentence.js";
import { nameOf, page } from "../store.js";
import { html, typed } from "../ui.js";

function Line({ event }) {
  if (event.type === "narration") {
    const kind = event.kind === "narration" ? "" : ` · ${event.kind}`;
    return html`<li class="narration">
      <span class="eyebrow">${typed(nameOf(event.player ?? "gm"))}${kind}</span>
      <p dir="auto">${event.words}</p>
    </li>`;
  }
  return html`<li>${event.type === "spin" && html`<${Tile} face=${event.face} />`}<p>${sentence(event.text)}</p></li>`;
}

export function Story() {
  return html`<section class="story" aria-label="The story so far">
    <h2 class="eyebrow">The story so far</h2>
    <ol class="story-lines" tabindex="0">
      ${[...page.state.story].reverse().map((event) => html`<${Line} key=${event.id} event=${event} />`)}
    </ol>
  </section>`;
}

export function HouseRules() {
  const rules = page.state.house_rules;
  if (!rules.length) return null;
  return html`<section class="house-rules" aria-label="House rules">
    <h2 class="eyebrow">House rules</h2>
    <ul>${rules.map((rule) => html`<li>${sentence(rule)}</li>`)}</ul>
  </section>`;
}
