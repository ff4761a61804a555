// What a player does in the role-playing game.
import { Choices, CommandButton, Field, Form, Section } from "../forms.js";
import { Tile } from "../letters.js";
import { command } from "../link.js";
import { nameOf } from "../store.js";
import { count, html, percent, typed, useState } from "../ui.js";
import { NarrationForm } from "./narration.js";
import { DonationForm, Gifts } from "./rpg-giving.js";

const BEST_FIRST = ["gimel", "hey", "nun", "shin"];

function Odds({ odds, player }) {
  const chance = (face) => html`<span><${Tile} face=${face} /> ${percent(odds.chances[face])}</span>`;
  return html`<span class="odds">${BEST_FIRST.map(chance)}</span>
    <span>${count(Math.min(odds.at_risk, player.coins), "coin")} at risk</span>`;
}

export function DeclareForm({ player, state, onDone }) {
  const [chosenQuality, setQuality] = useState(null);
  const [chosenSpins, setSpins] = useState(1);
  const quality = player.qualities.find(({ text }) => text === chosenQuality) ?? player.qualities[0];
  if (!quality) return html`<p class="soft">${typed(player.name)} has no qualities yet. The GM can add some.</p>`;
  const spins = Math.min(chosenSpins, quality.rating);
  const qualities = player.qualities.map(({ text, rating }) => ({
    value: text,
    title: html`${typed(text)}<span class="rating">${rating}</span>`,
  }));
  const risks = state.odds
    .filter((odds) => odds.spins <= quality.rating)
    .map((odds) => ({
      value: odds.spins,
      title: count(odds.spins, "spin"),
      detail: html`<${Odds} odds=${odds} player=${player} />`,
    }));
  async function submit({ action }) {
    const done = await command("declare", { player: player.id, action, quality: quality.text, spins });
    if (done) onDone?.();
    return done;
  }
  return html`<${Form} class="stack" onSubmit=${submit}>
    <${Field} label="What do you try?" name="action" placeholder="scale the wall" />
    <${Choices} label="Which quality helps?" kind="chips" options=${qualities} value=${quality.text}
      onChange=${setQuality} />
    <${Choices} label="How many spins? The best one counts." kind="risks" options=${risks} value=${spins}
      onChange=${setSpins} />
    <button class="primary big">Declare</button>
  <//>`;
}

export function Actions({ player, state, onDone }) {
  const { action, result, gift_window: gifts } = state;
  const mayCancel = action?.player === player.id && action.player_may_cancel;
  const gives = gifts?.player === player.id;
  const someoneIsOut = state.players.some(({ out }) => out);
  return html`
    ${mayCancel && html`<${CommandButton} sends="cancel" fields=${{ player: player.id }}>Cancel the action<//>`}
    ${result?.narrator === player.id && html`<${Section} title="Tell what happens">
      <${NarrationForm} player=${player} kinds=${result.may_write} />
    <//>`}
    ${gives && !player.out && html`<${Section} title="Give gifts"><${Gifts} player=${player} left=${gifts.left} /><//>`}
    ${player.can_declare && html`<${Section} title="Declare an action">
      ${gifts && !gives && html`<p class="gold">
        ${typed(nameOf(gifts.player))} may still give gifts, until the next action is declared.
      </p>`}
      <${DeclareForm} player=${player} state=${state} onDone=${onDone} />
    <//>`}
    ${player.out && html`<p class="inset">Out of the story, until someone donates or gives a coin.</p>`}
    ${player.can_donate > 0 && state.players.length > 1 && html`<details class="inset" open=${someoneIsOut}>
      <summary>Donate coins${someoneIsOut && " to bring someone back"}</summary>
      <${DonationForm} player=${player} />
    </details>`}`;
}
