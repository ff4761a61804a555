// The players around the table.
import { viewOf } from "../games/index.js";
import { everyone, page } from "../store.js";
import { classes, html, range, typed } from "../ui.js";
import { Purse } from "./coins.js";

const MOST_IN_A_PILE = 20;

/** Rows of equal length, at most six wide, and eight once there are more than twelve. */
export function seating(seats) {
  const rows = Math.ceil(seats / (seats > 12 ? 8 : 6));
  return { rows, columns: Math.ceil(seats / rows) || 1 };
}

function Pile({ coins }) {
  const shown = Math.min(coins, MOST_IN_A_PILE);
  return html`<span class="pile" aria-hidden="true">${range(shown).map(() => html`<i></i>`)}</span>`;
}

function Seat({ player, onPick }) {
  const { state } = page;
  const isFoe = !state.players.includes(player);
  const hasTurn = state.turn === player.id && !state.over;
  const lit = hasTurn || state.winner === player.name;
  const out = player.out || player.slain;
  const { SeatDetails } = viewOf(state);
  const pile = out ? html`<span class="tag">${player.slain ? "Slain" : "Out"}</span>` : null;
  return html`<li class=${classes("seat", lit && "turn", out && "out", isFoe && "foe")} aria-current=${hasTurn}>
    <h2 class="seat-name">${typed(player.name)}</h2>
    <div class="seat-coins">
      ${isFoe ? html`<span class="soft">Foe</span>` : html`<${Purse} id=${player.id} coins=${player.coins} />`}
      ${pile ?? (!isFoe && html`<${Pile} coins=${player.coins} />`)}
    </div>
    <${SeatDetails} player=${player} state=${state} />
    ${onPick && html`<button class="seat-pick" aria-label="Act for ${player.name}" title="Act for ${player.name}"
      onClick=${() => onPick(player)}></button>`}
  </li>`;
}

export function Seats({ onPick }) {
  const players = everyone();
  if (!players.length) return null;
  return html`<ul class="seats" aria-label="Players" style=${{ "--columns": seating(players.length).columns }}>
    ${players.map((player) => html`<${Seat} key=${player.id} player=${player} onPick=${onPick} />`)}
  </ul>`;
}
