// Free spin: no game, only the count of each face.
import { Button } from "../forms.js";
import { FairnessDialog } from "../history/fairness.js";
import { LongestDialog } from "../history/longest.js";
import { FOUR_FACES, Tile } from "../letters.js";
import { openDialog } from "../store.js";
import { count, html } from "../ui.js";

export const free = {
  Aside({ state: { counts } }) {
    const most = Math.max(1, ...Object.values(counts));
    const total = FOUR_FACES.reduce((sum, face) => sum + counts[face], 0);
    return html`<figure class="tally">
      <ul>
        ${FOUR_FACES.map(
          (face) => html`<li class="face-${face}" style=${{ "--share": counts[face] / most }}>
            <b>${counts[face]}</b><i></i><${Tile} face=${face} />
          </li>`,
        )}
      </ul>
      <figcaption class="eyebrow">${count(total, "spin")}</figcaption>
    </figure>`;
  },
  DockButtons: () => html`<${Button} icon="chart" onClick=${() => openDialog(FairnessDialog)}>Is it fair?<//>
    <${Button} icon="clock" onClick=${() => openDialog(LongestDialog)}>Longest spins<//>`,
};
