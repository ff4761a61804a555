// Everything else that the GM can do.
import { SourcesDialog } from "../devices/sources.js";
import { Dialog, commandAndClose } from "../dialog.js";
import { Button } from "../forms.js";
import { viewOf } from "../games/index.js";
import { ExportDialog } from "../history/export.js";
import { FairnessDialog } from "../history/fairness.js";
import { LongestDialog } from "../history/longest.js";
import { PastGamesDialog } from "../history/past-games.js";
import { enterSetup } from "../setup/setup.js";
import { openDialog, page } from "../store.js";
import { html } from "../ui.js";
import { CorrectDialog } from "./correct.js";
import { PhonesDialog } from "./phones.js";
import { PlayersDialog } from "./players.js";

const opens = (View) => () => openDialog(View);

function Group({ title, items }) {
  return html`<section class="stack tight" aria-label=${title}>
    <h3 class="eyebrow">${title}</h3>
    ${items.filter(Boolean).map(([icon, label, act]) => html`<${Button} icon=${icon} onClick=${act}>${label}<//>`)}
  </section>`;
}

export function MenuDialog() {
  const { state } = page;
  const { Tools } = viewOf(state);
  const pause = state.paused
    ? ["play", "Carry on", () => commandAndClose("unpause")]
    : ["pause", "Pause", () => commandAndClose("pause")];
  const thisGame = [
    ["pen", "Correct a spin", opens(CorrectDialog)],
    state.game !== "free" && ["people", "Players and coins", opens(PlayersDialog)],
    !state.over && pause,
    !state.over && ["flag", "End the game", () => commandAndClose("end_game")],
  ];
  const theTable = [
    ["plus", "New game", enterSetup],
    ["book", "Past games", opens(PastGamesDialog)],
    ["camera", "Camera and dreidel", opens(SourcesDialog)],
    ["phone", "Phones and screens", opens(PhonesDialog)],
  ];
  const records = [
    ["save", "Keep the story", opens(ExportDialog)],
    ["chart", "Is my dreidel fair?", opens(FairnessDialog)],
    ["clock", "Longest spins", opens(LongestDialog)],
  ];
  return html`<${Dialog} title="Menu" wide>
    <div class="menu">
      <${Group} title="This game" items=${thisGame} />
      <${Group} title="The table" items=${theTable} />
      <${Group} title="Records" items=${records} />
    </div>
    ${!state.over && html`<${Tools} state=${state} />`}
  <//>`;
}
