// English sentences with Hebrew in them. Left alone, "gives שרה 2" would be drawn with the 2 before the name.
import { everyone } from "./store.js";
import { typed } from "./ui.js";

const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const BETWEEN = "[^A-Za-z()“”‘’]";
const BRACKETED = `\\(${LETTER}${BETWEEN}*\\)`;
const RUN = `${LETTER}(?:${BETWEEN}*(?:${LETTER}|${BRACKETED}))*[!?]*`;

const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Isolates each right-to-left run. A name is a run of its own, so that a list of names keeps its order. */
export function sentence(text) {
  const names = everyone()
    .filter(({ name }) => new RegExp(LETTER).test(name))
    .map(({ name }) => `${literally(name)}(?! ?${LETTER})`)
    .sort((one, other) => other.length - one.length);
  const pieces = String(text ?? "").split(new RegExp(`(${[...names, RUN].join("|")})`));
  return pieces.map((piece, index) => (index % 2 ? typed(piece) : piece));
}

export const nameList = (names) => names.map((name, index) => [index > 0 && ", ", typed(name)]);
