// English sentences with Hebrew in them. Left alone, "gives שרה 2" would be drawn with the 2 before the name.
import { everyone } from "./store.js";
import { typed } from "./ui.js";

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const RIGHT_TO_LEFT_RUN = `${RIGHT_TO_LEFT}(?:[^A-Za-z“”]*${RIGHT_TO_LEFT})?`;

const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Isolates each right-to-left run. Names in a list are isolated one by one, so that the list keeps its order. */
export function sentence(text) {
  const names = everyone()
    .filter(({ name }) => new RegExp(RIGHT_TO_LEFT).test(name))
    .map(({ name }) => `${literally(name)}(?=[,:.] )`);
  const pieces = String(text ?? "").split(new RegExp(`(${[...names, RIGHT_TO_LEFT_RUN].join("|")})`));
  return pieces.map((piece, index) => (index % 2 ? typed(piece) : piece));
}

export const nameList = (names) => names.map((name, index) => [index > 0 && ", ", typed(name)]);
