// Set-up: a game, its players, and how to spin. The browser remembers the draft for the next evening.
import { Pending, useAnswer } from "../answers.js";
import { usePause } from "../devices/pause.js";
import { Sources } from "../devices/sources.js";
import { Button, Choices } from "../forms.js";
import { FairnessDialog } from "../history/fairness.js";
import { PastGamesDialog } from "../history/past-games.js";
import { attempt, command } from "../link.js";
import { openDialog, page, update } from "../store.js";
import { Header } from "../table/header.js";
import { html, memory, useEffect, useState } from "../ui.js";
import { Names } from "./names.js";
import { Length, Options } from "./options.js";
import { Party } from "./party.js";

const BLANK = { game: null, names: ["", "", ""], parties: {}, options: {} };
const GAME_ICONS = { rpg: "book", classic: "spinner", elfs: "flag", free: "chart" };

export const enterSetup = () => update({ settingUp: true, dialog: null });
const leaveSetup = () => update({ settingUp: false });

function useDraft() {
  const [draft, setDraft] = useState(() => ({ ...BLANK, ...memory.get("setup") }));
  useEffect(() => memory.set("setup", draft), [draft]);
  return [draft, (changes) => setDraft((old) => ({ ...old, ...changes }))];
}

function Step({ number, title, children }) {
  return html`<section class="step card stack" aria-label=${title}>
    <h2>${number && html`<span class="coin" aria-hidden="true">${number}</span>`}${title}</h2>
    ${children}
  </section>`;
}

async function start(game, players, options) {
  if (await command("new_game", { game: game.game, players, options })) leaveSetup();
}

/** One click to a game. Someone who has not said how they spin gets the simulated dreidel. */
function tryOut(game, party, options) {
  const [host] = page.status.hosts;
  if (host && !host.chosen) attempt("device", { type: "set_sources", host: host.id, sim: true });
  start(game, party, options);
}

function GameChoice({ games, value, onChange }) {
  const options = games.map(({ game, title, summary }) => ({
    value: game,
    icon: GAME_ICONS[game] ?? "play",
    title,
    detail: summary,
  }));
  return html`<${Choices} label="Game" hideLabel kind="games" options=${options} value=${value}
    onChange=${onChange} />`;
}

function Players({ game, options, known, draft, change }) {
  if (game.max_players === 0) return html`<p class="soft">Anyone. Just spin, and every spin is counted.</p>`;
  if (!game.character) {
    return html`<${Names} names=${draft.names} most=${game.max_players} onChange=${(names) => change({ names })} />`;
  }
  return html`<${Party} game=${game} options=${options} known=${known} party=${playersIn(draft, game)}
    onChange=${(party) => change({ parties: { ...draft.parties, [game.game]: party } })} />`;
}

function Launch({ game, players, options, readyMade }) {
  if (players.length === 0 && readyMade?.length > 0) {
    return html`<${Button} class="primary big" icon="play" onClick=${() => tryOut(game, readyMade, options)}>
      Try it with a ready-made party
    <//>`;
  }
  return html`<${Button} class="primary big" icon="play" onClick=${() => start(game, players, options)}>
    Start the game
  <//>`;
}

function Steps({ games, draft, change }) {
  const game = games.find((offer) => offer.game === draft.game) ?? games[0];
  const known = useAnswer("request", game.character && { type: "characters", game: game.game }, page.state.rev);
  // What a person has not touched follows the rules service's advice for that many players.
  const touched = Object.entries(draft.options[game.game] ?? {}).filter(([key]) => key in game.preselected);
  const shown = { ...game.preselected, ...Object.fromEntries(touched) };
  const options = { ...game.preselected, ...Object.fromEntries(touched.filter(([, value]) => value !== "")) };
  const setTouched = (values) => change({ options: { ...draft.options, [game.game]: values } });
  return html`<main class="steps">
      <${Step} number="1" title="Choose a game">
        <${GameChoice} games=${games} value=${game.game} onChange=${(value) => change({ game: value })} />
      <//>
      <${Step} number="2" title="Who is playing?">
        <${Players} game=${game} options=${options} known=${known} draft=${draft} change=${change} />
      <//>
      <${Step} title="House rules">
        <${Options} game=${game} options=${shown} onReset=${() => setTouched({})}
          onChange=${(changes) => setTouched({ ...Object.fromEntries(touched), ...changes })} />
      <//>
      <${Step} number="3" title="How will you spin?"><${Sources} /><//>
    </main>
    <footer class="launch">
      <${Length} key=${game.game} game=${game} players=${headCount(draft, game)} options=${options} />
      <${Launch} game=${game} players=${playersIn(draft, game)} options=${options} readyMade=${known?.party} />
    </footer>`;
}

const namesIn = (draft) => draft.names.map((name) => name.trim()).filter(Boolean);

function playersIn(draft, game) {
  if (game.max_players === 0) return [];
  return game.character ? (draft.parties[game.game] ?? []) : namesIn(draft);
}

/** How many players to advise for, while their names are still being typed. */
function headCount(draft, game) {
  const named = (game ? playersIn(draft, game) : namesIn(draft)).length;
  const guess = named >= 2 ? named : Math.max(2, draft.names.length);
  return game ? Math.min(Math.max(guess, game.min_players), game.max_players) : guess;
}

export function Setup() {
  const [draft, change] = useDraft();
  const answer = useAnswer("request", { type: "games", players: headCount(draft) });
  usePause();
  return html`<div class="setup">
    <${Header} title="Dreidel Table" gm>
      ${page.state.game && html`<${Button} class="lower" icon="back" onClick=${leaveSetup}>Back to the game<//>`}
      <${Button} class="quiet lower" icon="book" onClick=${() => openDialog(PastGamesDialog)}>Past games<//>
      <${Button} class="quiet lower" icon="chart" onClick=${() => openDialog(FairnessDialog)}>Fairness<//>
    <//>
    ${answer?.ok
      ? html`<${Steps} games=${answer.games} draft=${draft} change=${change} />`
      : html`<main class="centre"><${Pending} answer=${answer} /></main>`}
  </div>`;
}
