// Saving a game as files.
import { Dialog } from "../dialog.js";
import { download } from "../files.js";
import { Button } from "../forms.js";
import { html } from "../ui.js";

const FORMATS = [
  ["html", "Story as a web page"],
  ["markdown", "Story as Markdown"],
  ["csv", "Spins as CSV"],
  ["json", "Spins as JSON"],
];

/** Without `gameId` it is the current game. */
export function ExportButtons({ gameId }) {
  const save = (format) => download("export", { format, game_id: gameId });
  return html`<div class="choices">
    ${FORMATS.map(([format, label]) => html`<${Button} icon="save" onClick=${() => save(format)}>${label}<//>`)}
  </div>`;
}

export function ExportDialog() {
  return html`<${Dialog} title="Keep the story">
    <p class="soft">Every game is kept under Past games. These make a copy to read, print or send.</p>
    <${ExportButtons} />
  <//>`;
}
