// The middle of the table: the dreidel, what it said, and what the table is waiting for.
import { Dreidel } from "../dreidel.js";
import { viewOf } from "../games/index.js";
import { LateSpin, UnsureSpin } from "../gm/held-spin.js";
import { sentence } from "../sentence.js";
import { page } from "../store.js";
import { classes, html, range, typed } from "../ui.js";
import { latestSpin } from "./landing.js";

function Ending({ state }) {
  const lastWords = state.story.findLast((event) => event.type === "game_over");
  return html`<p class="eyebrow">Game over</p>
    <h2 class="headline gold">${state.winner ? html`${typed(state.winner)} wins!` : "The end"}</h2>
    ${lastWords && html`<p class="lead">${sentence(lastWords.text)}</p>`}`;
}

function Confetti() {
  const coin = (at) => html`<span class="coin" style=${{ "--x": (at * 37) % 100, "--late": (at * 7) % 18 }}></span>`;
  return html`<div class="confetti" aria-hidden="true">
    ${range(18).map(coin)}
  </div>`;
}

function Words({ state, spin, held, gm }) {
  if (held) return html`<${UnsureSpin} key=${held.id} spin=${held} gm=${gm} />`;
  if (state.over) return html`<${Ending} state=${state} />`;
  return html`<${viewOf(state).Scene} state=${state} spin=${spin} spinning=${page.status.spinning} />`;
}

export function Stage({ gm }) {
  const { state, status } = page;
  const game = viewOf(state);
  // An unsure spin holds up the game, and so takes the stage. Play goes on past a late one.
  const held = state.waiting.find((spin) => spin.outcome === "unsure");
  const late = !held && state.waiting.find((spin) => spin.outcome === "late");
  const spin = latestSpin(state);
  const face = held ? held.face : game.faceToShow(state, spin);
  return html`<section class="stage" aria-label="The table">
    ${late && html`<${LateSpin} key=${late.id} spin=${late} gm=${gm} />`}
    <div class=${classes("scene", held && "holding")}>
      <${Dreidel} face=${face} spinning=${status.spinning} landing=${(held ?? spin)?.id} />
      <div class="words"><${Words} state=${state} spin=${spin} held=${held} gm=${gm} /></div>
      <div class="aside"><${game.Aside} state=${state} gm=${gm} /></div>
    </div>
    ${!state.over && !held && html`<p class=${classes("prompt", state.paused && "paused")} role="status">
      ${sentence(state.prompt)}
    </p>`}
    ${state.winner && html`<${Confetti} />`}
  </section>`;
}
