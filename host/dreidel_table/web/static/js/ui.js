// The one import that every view needs. Preact sets names and narration as text, never as markup.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { render } from "../vendor/preact.js";
export { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
export const html = htm.bind(h);

/** Text that a person typed. It keeps its own direction, and leaves that of the sentence around it alone. */
export const typed = (text) => html`<bdi>${text}</bdi>`;

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const range = (length) => Array.from({ length }, (_, index) => index);

export const classes = (...names) => names.filter(Boolean).join(" ");

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** What this browser remembers. Private windows may refuse storage, and then it remembers nothing. */
export const memory = {
  get(key, fallback = null) {
    try {
      return JSON.parse(localStorage.getItem(`dreidel.1.${key}`)) ?? fallback;
    } catch {
      return fallback;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`dreidel.1.${key}`, JSON.stringify(value));
    } catch {
      // The page works without it.
    }
  },
};
