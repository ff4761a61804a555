// Earlier games: resume, export or delete them.
import { Pending, useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Button, ConfirmButton } from "../forms.js";
import { command } from "../link.js";
import { nameList } from "../sentence.js";
import { page, update } from "../store.js";
import { count, html, typed, useState } from "../ui.js";
import { ExportButtons } from "./export.js";

export const when = (moment) => new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function standing(game) {
  if (game.winner) return html`${typed(game.winner)} won`;
  return game.over ? "ended" : "unfinished";
}

function PastGame({ game }) {
  const [exporting, setExporting] = useState(false);
  const { game_id } = game;
  async function resume() {
    if (await command("resume_game", { game_id })) update({ settingUp: false, dialog: null });
  }
  return html`<li>
    <div class="grow">
      <strong>${game.title}</strong> ${game.current && html`<span class="tag">On the table</span>`}
      <p>${nameList(game.players)}</p>
      <p class="soft small">${when(game.played_at)} · ${count(game.spins, "spin")} · ${standing(game)}</p>
    </div>
    ${!game.current && html`<${Button} class="primary" onClick=${resume}>Resume<//>`}
    <${Button} aria-expanded=${exporting} onClick=${() => setExporting(!exporting)}>Export<//>
    ${!game.current && html`<${ConfirmButton} label="Delete" question="Delete for good?"
      onConfirm=${() => command("delete_game", { game_id })} />`}
    ${exporting && html`<div class="whole-row"><${ExportButtons} gameId=${game_id} /></div>`}
  </li>`;
}

export function PastGamesDialog() {
  const [pages, setPages] = useState([]);
  const answer = useAnswer("request", { type: "past_games", before: pages.at(-1) }, page.state.rev);
  if (!answer?.ok) return html`<${Dialog} title="Past games" wide><${Pending} answer=${answer} /><//>`;
  const { games, more } = answer;
  return html`<${Dialog} title="Past games" wide>
    ${games.length === 0 && html`<p class="soft">No games here yet.</p>`}
    <ul class="rows">${games.map((game) => html`<${PastGame} key=${game.game_id} game=${game} />`)}</ul>
    <div class="row">
      ${pages.length > 0 && html`<${Button} onClick=${() => setPages(pages.slice(0, -1))}>Newer games<//>`}
      ${more && html`<${Button} onClick=${() => setPages([...pages, games.at(-1).game_id])}>Older games<//>`}
    </div>
  <//>`;
}
