// The GM declares for anyone, in any game that has declarations.
import { Dialog } from "../dialog.js";
import { Choices } from "../forms.js";
import { closeDialog, everyone, page } from "../store.js";
import { html, typed, useState } from "../ui.js";

/** `undecided` picks who is offered first, and the dialog stays open for as long as `hasMore` says so. */
export function DeclareDialog({ DeclareForm, undecided = () => true, hasMore = () => false }) {
  const [chosen, choose] = useState(null);
  const able = everyone().filter((player) => player.can_declare);
  const player = able.find(({ id }) => id === chosen) ?? able.find(undecided) ?? able[0];
  const options = able.map(({ id, name }) => ({ value: id, title: typed(name) }));
  return html`<${Dialog} title="Declare an action">
    ${player
      ? html`<${Choices} label="Who acts?" kind="chips" options=${options} value=${player.id} onChange=${choose} />
          <${DeclareForm} key=${player.id} player=${player} state=${page.state}
            onDone=${() => (hasMore() ? choose(null) : closeDialog())} />`
      : html`<p>Nobody can declare an action now.</p>`}
  <//>`;
}
