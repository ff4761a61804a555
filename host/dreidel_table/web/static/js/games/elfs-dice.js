// How five spins become three dice, and the order of a round.
import { Tile } from "../letters.js";
import { Deed } from "../table/landing.js";
import { capital, classes, html, range, typed, useEffect, useRef } from "../ui.js";

const SPINS_IN_A_ROLL = 5;

function Die({ value, threshold }) {
  if (!value) return html`<span class="die"></span>`;
  const hit = value <= threshold;
  return html`<span class=${hit ? "die hit" : "die miss"}>
    ${value}<span class="unseen">${hit ? " succeeds. " : " fails. "}</span>
  </span>`;
}

function Dice({ roll }) {
  return html`<span class="dice">
    ${range(3).map((index) => html`<${Die} value=${roll.dice?.[index]} threshold=${roll.threshold} />`)}
  </span>`;
}

function Spins({ roll }) {
  return html`<ol class="digits" aria-label="Five spins">
      ${range(SPINS_IN_A_ROLL).map((at) => html`<li><${Tile} face=${roll.faces[at]} /><b>${roll.digits[at]}</b></li>`)}
    </ol>
    <span class="becomes" aria-hidden="true">${roll.number !== null && String(roll.number).padStart(3, "0")}</span>`;
}

export function Roll({ roll }) {
  const wasTyped = roll.dice && !roll.faces.length;
  const method = "Five spins make a number in base 4. Its three digits, each plus one, are the dice.";
  return html`<p class="eyebrow">${typed(roll.name)} needs ${roll.threshold} or under</p>
    <${Deed} text=${roll.action} />
    ${roll.wish && html`<p class="aftermath">The player wishes: ${typed(roll.wish)}</p>`}
    <div class="working">${!wasTyped && html`<${Spins} roll=${roll} />`}<${Dice} roll=${roll} /></div>
    <p class="footnote">${roll.working || (!wasTyped && method)}</p>
    ${roll.outcome && html`<p class="lead">${capital(roll.outcome)}: ${roll.successes} of 3</p>`}`;
}

function Turn({ roll, isNext }) {
  const element = useRef();
  useEffect(() => {
    const list = element.current.closest(".order-lines");
    if (isNext) list.scrollTop = element.current.offsetTop - list.clientHeight / 2;
  }, [isNext]);
  return html`<li ref=${element} class=${classes(roll.acted && "acted", isNext && "turn")}>
    <span class="grow"><strong>${typed(roll.name)}</strong><small>${typed(roll.action)}</small></span>
    <${Dice} roll=${roll} />
  </li>`;
}

export function Order({ state }) {
  const rolls = state.rolls.length ? state.rolls : state.last_rolls;
  if (!rolls.length || !(state.conflict || rolls.length > 1)) return null;
  const title = !state.rolls.length ? "Last round" : state.phase === "act" ? "Order of acting" : "This round";
  const isNext = (roll) => rolls === state.rolls && roll.player === state.turn;
  return html`<section class="order" aria-label=${title}>
    <h2 class="eyebrow">${title}</h2>
    <ol class="order-lines" tabindex="0">
      ${rolls.map((roll) => html`<${Turn} key=${roll.player} roll=${roll} isNext=${isNext(roll)} />`)}
    </ol>
  </section>`;
}
