// Gifts after a gimel, and donations.
import { Dialog, commandAndClose } from "../dialog.js";
import { Choices, CommandButton, Form, NumberField, Select, playerOptions } from "../forms.js";
import { command } from "../link.js";
import { findPlayer, nameOf, page } from "../store.js";
import { count, html, range, typed, useState } from "../ui.js";

export function Gifts({ player, left }) {
  const gift = (to, coins) => html`<${CommandButton} sends="gift" fields=${{ player: player.id, to, coins }}
    aria-label="Give ${coins} to ${nameOf(to)}">Give ${coins}<//>`;
  return html`<ul class="rows">
    ${Object.entries(left).map(
      ([to, most]) => html`<li key=${to}>
        <span class="grow">${typed(nameOf(to))}</span>
        ${range(Math.min(most, player.coins)).map((index) => gift(to, index + 1))}
        ${most === 0 && html`<span class="soft">has had the most</span>`}
      </li>`,
    )}
  </ul>`;
}

export function GiftsDialog() {
  const gifts = page.state.gift_window;
  const player = findPlayer(gifts?.player);
  if (!player) return html`<${Dialog} title="Gifts"><p>The time for gifts is over.</p><//>`;
  return html`<${Dialog} title=${html`Gifts from ${typed(player.name)}`}>
    <p class="soft">${count(player.coins, "coin")} in hand.</p>
    <${Gifts} player=${player} left=${gifts.left} />
  <//>`;
}

/** Those who are out are offered first. */
export function DonationForm({ player, send = command }) {
  const others = page.state.players.filter((other) => other !== player).sort((one, other) => other.out - one.out);
  const donate = (values) => send("donate", { player: player.id, ...values });
  return html`<${Form} class="row end" key=${others[0]?.id} onSubmit=${donate}>
    <${Select} grow label="To" name="to" options=${playerOptions(others)} />
    <${NumberField} label="Coins" name="coins" min="1" defaultValue="1" required />
    <button>Donate</button>
    <p class="soft small whole-row">
      It costs as much again, paid to the GM. The most that can be afforded is ${player.can_donate}.
    </p>
  <//>`;
}

export function DonationDialog() {
  const [chosen, choose] = useState(null);
  const able = page.state.players.filter((player) => player.can_donate > 0);
  const player = able.find(({ id }) => id === chosen) ?? able[0];
  const options = able.map(({ id, name }) => ({ value: id, title: typed(name) }));
  return html`<${Dialog} title="Donate coins">
    ${player
      ? html`<${Choices} label="Who donates?" kind="chips" options=${options} value=${player.id} onChange=${choose} />
          <${DonationForm} player=${player} send=${commandAndClose} />`
      : html`<p>Nobody can afford a donation.</p>`}
  <//>`;
}
