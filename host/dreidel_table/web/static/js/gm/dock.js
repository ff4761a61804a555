// The GM's bar under the table: what is needed at this moment, with the rest behind Menu.
import { HandButtons } from "../devices/by-hand.js";
import { SpinButton } from "../devices/spin-button.js";
import { Button } from "../forms.js";
import { viewOf } from "../games/index.js";
import { ExportDialog } from "../history/export.js";
import { command } from "../link.js";
import { enterSetup } from "../setup/setup.js";
import { openDialog, page, say } from "../store.js";
import { html } from "../ui.js";
import { MenuDialog } from "./menu.js";

function Playing({ state }) {
  const { DockButtons } = viewOf(state);
  const waits = state.wants_spin && !state.waiting.some((spin) => spin.outcome === "unsure");
  return html`
    ${waits && html`<${SpinButton} /><${HandButtons} />`}
    <${DockButtons} state=${state} />`;
}

function Afterwards() {
  return html`<${Button} class="primary" icon="plus" onClick=${enterSetup}>New game<//>
    <${Button} icon="save" onClick=${() => openDialog(ExportDialog)}>Keep the story<//>`;
}

export function Dock() {
  const { state } = page;
  const carryOn = html`<${Button} class="primary" icon="play" onClick=${() => command("unpause")}>Carry on<//>`;
  return html`<nav class="dock" aria-label="The GM's controls">
    <div class="row grow">
      ${state.over ? html`<${Afterwards} />` : state.paused ? carryOn : html`<${Playing} state=${state} />`}
    </div>
    <div class="row">
      <${Button} icon="undo" disabled=${!state.can_undo} title=${state.undo_text} onClick=${undo}>Undo<//>
      <${Button} icon="menu" onClick=${() => openDialog(MenuDialog)}>Menu<//>
    </div>
  </nav>`;
}

async function undo() {
  const answer = await command("undo");
  if (answer?.text) say(answer.text, { fine: true });
}
