// Everything else that the GM can do.
import { SourcesDialog } from "../devices/sources.js";
import { Dialog, commandAndClose } from "../dialog.js";
import { Button } from "../forms.js";
import { viewOf } from "../games/index.js";
import { ExportDialog } from "../history/export.js";
import { FairnessDialog } from "../history/fairness.js";
import { LongestDialog } from "../history/longest.js";
import { PastGamesDialog } from "../history/past-games.js";
import { SeasonDialog } from "../history/season.js";
import { enterSetup } from "../setup/setup.js";
import { openDialog, openGameDialog, page } from "../store.js";
import { t } from "../text.js";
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
    ? ["play", t("page-carry-on"), () => commandAndClose("unpause")]
    : ["pause", t("page-pause"), () => commandAndClose("pause")];
  const thisGame = [
    ["pen", t("page-correct"), () => openGameDialog(CorrectDialog)],
    state.game !== "free" && ["people", t("page-players-and-coins"), () => openGameDialog(PlayersDialog)],
    !state.over && pause,
    !state.over && ["flag", t("page-end-game"), () => commandAndClose("end_game")],
  ];
  const theTable = [
    ["plus", t("page-new-game"), enterSetup],
    ["book", t("page-past-games"), opens(PastGamesDialog)],
    ["camera", t("page-camera-and-dreidel"), opens(SourcesDialog)],
    ["phone", t("page-phones-and-screens"), opens(PhonesDialog)],
  ];
  const records = [
    ["candle", t("page-season"), opens(SeasonDialog)],
    ["save", t("page-keep-story"), opens(ExportDialog)],
    ["chart", t("page-fairness"), opens(FairnessDialog)],
    ["clock", t("page-longest-spins"), opens(LongestDialog)],
  ];
  return html`<${Dialog} title=${t("page-menu")} wide>
    <div class="menu">
      <${Group} title=${t("page-this-game")} items=${thisGame} />
      <${Group} title=${t("page-the-table")} items=${theTable} />
      <${Group} title=${t("page-records")} items=${records} />
    </div>
    ${!state.over && html`<${Tools} state=${state} />`}
  <//>`;
}
