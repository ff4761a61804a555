// "Is my dreidel fair?" The rules service does the statistics, and this draws them.
import { Pending, useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Form, NumberField } from "../forms.js";
import { FACES, FOUR_FACES, Tile } from "../letters.js";
import { sentence } from "../sentence.js";
import { page } from "../store.js";
import { count, html, percent, typed, useState } from "../ui.js";

const VERDICTS = { too_few: "Too few spins", fair: "Looks fair", suspect: "Suspect", biased: "Not fair" };
const FAIR_SHARE = 0.25;

/** A bar for each face, with its 95% interval, against the line where a fair dreidel would be. */
function Chart({ faces }) {
  const widest = Math.max(0.4, ...faces.map(({ high }) => high));
  const at = (share) => percent(share / widest, 1);
  return html`<figure class="chart">
    ${faces.map(
      ({ face, count: spins, share, low, high }) => html`<div class="face-${face}">
        <${Tile} face=${face} /><b>${spins.toLocaleString("en")}</b>
        <span class="track" aria-hidden="true"
          style=${{ "--share": at(share), "--low": at(low), "--high": at(high), "--fair": at(FAIR_SHARE) }}>
          <i class="bar"></i><i class="interval"></i><i class="fair"></i>
        </span>
        <span>${percent(share)} <small class="soft">${percent(low)} to ${percent(high)}</small></span>
      </div>`,
    )}
  </figure>`;
}

function Report({ report }) {
  const { dreidel, spins, corrected, chi_square: chiSquare, p } = report;
  const chance = p < 0.001 ? p?.toExponential(1) : p?.toFixed(3);
  return html`<section class="stack inset" aria-label=${dreidel}>
    <div class="row">
      <h3>${typed(dreidel)}</h3>
      ${report.simulated && html`<span class="tag">simulated</span>`}
      <span class="grow"></span>
      <span class="tag verdict ${report.verdict}">${VERDICTS[report.verdict]}</span>
    </div>
    <${Chart} faces=${report.faces} />
    <p>${sentence(report.text)}</p>
    <p class="soft small">
      ${count(spins, "spin")}${corrected > 0 && `, ${corrected} corrected`}
      ${chiSquare !== null && ` · χ² = ${chiSquare.toFixed(2)}, p = ${chance}`}
    </p>
  </section>`;
}

function HandCounts() {
  const [counts, setCounts] = useState(null);
  const answer = useAnswer("request", counts && { type: "fairness", counts });
  return html`<details>
    <summary>Test counts that you kept by hand</summary>
    <div class="stack">
      <${Form} class="row end" onSubmit=${setCounts}>
        ${FOUR_FACES.map((face) => html`<${NumberField} label=${FACES[face].name} name=${face} required />`)}
        <button>Test them</button>
      <//>
      ${answer?.ok && html`<${Report} report=${answer.dreidels[0]} />`}
      ${answer?.ok === false && html`<${Pending} answer=${answer} />`}
    </div>
  </details>`;
}

function Reports({ reports }) {
  if (!reports.length) return html`<p>No spins yet. Play a game, or choose free spins at set-up.</p>`;
  return html`<p class="soft">
      The dashed line is where a fair dreidel would be. Each white bracket holds the true share, with 95% confidence.
    </p>
    ${reports.map((report) => html`<${Report} report=${report} />`)}`;
}

export function FairnessDialog() {
  const answer = useAnswer("request", { type: "fairness" }, page.state.rev);
  return html`<${Dialog} title="Is my dreidel fair?" wide>
    ${answer?.ok ? html`<${Reports} reports=${answer.dreidels} />` : html`<${Pending} answer=${answer} />`}
    <${HandCounts} />
  <//>`;
}
