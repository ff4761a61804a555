// Traditional dreidel.
import { CommandButton } from "../forms.js";
import { html } from "../ui.js";

export const classic = {
  Actions({ player, state }) {
    if (state.turn !== player.id || !state.player_commands.includes("skip")) return null;
    return html`<${CommandButton} sends="skip" fields=${{ player: player.id }}>Skip this turn<//>`;
  },
  DockButtons: () => html`<${CommandButton} sends="skip">Skip turn<//>`,
};
