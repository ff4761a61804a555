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
import { count, html, memory, useEffect, useState } from "../ui.js";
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
    <h2><span class="coin" aria-hidden="true">${number}</span>${title}</h2>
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

function Steps({ games, draft, change }) {
  const game = games.find((offer) => offer.game === draft.game) ?? games[0];
  const key = game.game;
  const known = useAnswer("request", game.character && { type: "characters", game: key }, page.state.rev);
  const party = draft.parties[key] ?? [];
  const names = draft.names.map((name) => name.trim()).filter(Boolean);
  const players = game.max_players === 0 ? [] : game.character ? party : names;
  // What a person has not touched follows the rules service's advice for that many players.
  const touched = Object.entries(draft.options[key] ?? {}).filter(([option]) => option in game.preselected);
  const shown = { ...game.preselected, ...Object.fromEntries(touched) };
  const options = { ...game.preselected, ...Object.fromEntries(touched.filter(([, value]) => value !== "")) };
  const setOptions = (changes) =>
    change({ options: { ...draft.options, [key]: { ...draft.options[key], ...changes } } });
  const offers = games.map((offer) => ({
    value: offer.game,
    icon: GAME_ICONS[offer.game] ?? "play",
    title: offer.title,
    detail: offer.summary,
  }));

  function Who() {
    if (game.max_players === 0) return html`<p class="soft">Anyone. Just spin, and every spin is counted.</p>`;
    if (!game.character) {
      return html`<${Names} names=${draft.names} most=${game.max_players} onChange=${(names) => change({ names })} />`;
    }
    return html`<${Party} game=${game} options=${options} known=${known} party=${party}
      onChange=${(changed) => change({ parties: { ...draft.parties, [key]: changed } })} />`;
  }
  const readyMade = game.character && party.length === 0 && known?.party?.length > 0;
  const missing = game.min_players - players.length;
  return html`<main class="steps">
      <${Step} number="1" title="Choose a game">
        <${Choices} label="Game" hideLabel kind="list" options=${offers} value=${key}
          onChange=${(value) => change({ game: value })} />
        <${Length} game=${game} players=${headCount(draft, game)} options=${options} />
        ${game.advice && html`<p class="soft small">${game.advice}</p>`}
        <${Options} game=${game} options=${shown} onChange=${setOptions} />
      <//>
      <${Step} number="2" title="Who is playing?">${Who()}<//>
      <${Step} number="3" title="How will you spin?"><${Sources} /><//>
    </main>
    <footer class="launch">
      ${
        readyMade
          ? html`<${Button} class="primary big" icon="play" onClick=${() => tryOut(game, known.party, options)}>
            Try it with a ready-made party
          <//>`
          : html`${missing > 0 && html`<p class="soft">Add ${count(missing, "more player")} to start.</p>`}
          <${Button} class="primary big" icon="play" onClick=${() => start(game, players, options)}>Start the game<//>`
      }
    </footer>`;
}

/** How many players to advise for, while their names are still being typed. */
function headCount(draft, game) {
  const named = game?.character ? draft.parties[game.game]?.length : draft.names.filter((name) => name.trim()).length;
  const guess = named >= 2 ? named : Math.max(2, draft.names.length);
  return game ? Math.min(Math.max(guess, game.min_players), game.max_players) : guess;
}

export function Setup() {
  const [draft, change] = useDraft();
  const answer = useAnswer("request", { type: "games", players: headCount(draft) });
  usePause();
  return html`<div class="setup">
    <${Header} title="Dreidel Table" gm>
      ${page.state.game && html`<${Button} icon="back" onClick=${leaveSetup}>Back to the game<//>`}
      <${Button} class="quiet" icon="book" onClick=${() => openDialog(PastGamesDialog)}>Past games<//>
      <${Button} class="quiet" icon="chart" onClick=${() => openDialog(FairnessDialog)}>Fairness<//>
    <//>
    ${
      answer?.ok
        ? html`<${Steps} games=${answer.games} draft=${draft} change=${change} />`
        : html`<main class="centre"><${Pending} answer=${answer} /></main>`
    }
  </div>`;
}
