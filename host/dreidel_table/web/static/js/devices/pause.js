// A test spin or a lesson must not move the coins of the game that is on the table.
// The server ends such a pause with the last page that asked for it, also one that is closed or reloaded.
import { ask } from "../link.js";
import { onChange, page } from "../store.js";
import { useLayoutEffect } from "../ui.js";

let holders = 0;
/** Whether this page wants the pause, as the server knows it. Null after an outage, when it must be told again. */
let told = /** @type {boolean | null} */ (null);
let asked = false;

/** Spins are only tests for as long as the view is shown. A pause that the GM made is left alone. */
export function usePause() {
  useLayoutEffect(() => {
    holders++;
    tellServer();
    return () => {
      holders--;
      // The wait lets one such view hand over to another.
      setTimeout(tellServer);
    };
  }, []);
}

function tellServer() {
  const { online, role, state, status } = page;
  // A spin that began as a test ends as one.
  const testing = holders > 0 || Boolean(told && status.spinning);
  const wanted = online && status.rules && state && role === "gm" ? testing : null;
  if (wanted === told) return;
  told = wanted;
  if (wanted === null) return;
  const pauses = wanted && Boolean(state.game) && !state.over;
  // A pause that nobody here asked for may have outlived a server that was killed.
  if (pauses || asked || state.testing) ask("command", { type: pauses ? "pause" : "unpause", testing: true });
  asked = pauses;
}

onChange(() => setTimeout(tellServer));
