// The GM acts for one player, or rules on them.
import { Dialog, commandAndClose } from "../dialog.js";
import { Button, Form, NumberField, Section } from "../forms.js";
import { viewOf } from "../games/index.js";
import { command } from "../link.js";
import { closeDialog, findPlayer, page, say } from "../store.js";
import { Purse } from "../table/coins.js";
import { html, typed, useEffect } from "../ui.js";

/** `purse` is `{player}` or `{of}`. */
export function Recount({ label, coins, purse }) {
  async function submit(values) {
    const answer = await command("set_coins", { ...purse, ...values });
    if (answer?.text) say(answer.text, { fine: true });
    return answer;
  }
  return html`<${Form} class="row end" onSubmit=${submit}>
    <${NumberField} label=${label} name="coins" placeholder=${coins} required /><button>Set the count</button>
  <//>`;
}

export function PlayerDialog({ id }) {
  const { state } = page;
  const player = findPlayer(id);
  useEffect(() => void (player || closeDialog()), [player]);
  if (!player) return null;
  const { Actions, Rulings } = viewOf(state);
  const isSeated = state.players.includes(player);
  const title = html`<span class="row">
    ${typed(player.name)}${isSeated && html`<${Purse} coins=${player.coins} />`}
  </span>`;
  const remove = () => commandAndClose("remove_player", { player: id });
  return html`<${Dialog} title=${title}>
    <${Actions} player=${player} state=${state} onDone=${closeDialog} />
    <${Section} title="The GM's rulings">
      <${Rulings} player=${player} state=${state} />
      ${isSeated && html`<div class="row end apart">
        <${Recount} label="Coins now" coins=${player.coins} purse=${{ player: id }} />
        <${Button} onClick=${remove}>Remove from the game<//>
      </div>`}
    <//>
  <//>`;
}
