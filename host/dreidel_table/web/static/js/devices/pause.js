// A test spin or a lesson must not move the coins of the game that is on the table.
import { ask, command } from "../link.js";
import { page } from "../store.js";
import { useLayoutEffect } from "../ui.js";

let holders = 0;
let pausedGame = null;

/** Keeps the game paused for as long as the view is shown. A pause that the GM made is left alone. */
export function usePause() {
  useLayoutEffect(() => {
    const { game, game_id: gameId, paused, over } = page.state;
    if (holders++ === 0 && pausedGame === null && game && !paused && !over) {
      pausedGame = gameId;
      command("pause");
    }
    // The wait lets one such view hand over to another.
    return () => void (holders--, setTimeout(release));
  }, []);
}

function release() {
  if (holders > 0) return;
  if (pausedGame !== null && pausedGame === page.state?.game_id) ask("command", { type: "unpause" });
  pausedGame = null;
}
