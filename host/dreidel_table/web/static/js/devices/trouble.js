// What is wrong with a camera or a spinner, in letters that can be read from across the room.
import { Button } from "../forms.js";
import { Icon } from "../icons.js";
import { said, told } from "../sentence.js";
import { nameOf, openDialog, page } from "../store.js";
import { t } from "../text.js";
import { html, useRef } from "../ui.js";
import { SourcesDialog } from "./sources.js";

/** @typedef {{kind: string, grave: boolean, headline: Children, cause?: Children}} Trouble */

const MOST_SHOWN = 2;

/**
 * A second screen is told no cause that could hold a camera's address.
 * @param {any} source
 * @returns {Trouble[]}
 */
function troublesOf(source) {
  const { kind, state, players, details } = source;
  if (state === "offline") {
    const names = (players || []).map(nameOf).filter(Boolean);
    const headline = said("devices-dead", { kind, count: names.length, names });
    return [{ kind, grave: true, headline, cause: told(source, "error") || t("devices-dead-help") }];
  }
  const warnings = (state === "online" && details && details.warnings) || [];
  return warnings.slice(0, 1).map((/** @type {object} */ one) => ({ kind, grave: false, headline: told(one, "text") }));
}

/** @param {{gm?: boolean}} props */
export function DeviceTrouble({ gm }) {
  const { hosts, sources, broker } = page.status;
  // A table that never had a daemon misses none.
  const hadSources = useRef(false);
  if (hosts.length) hadSources.current = sources.length > 0;
  const troubles = sources.flatMap(troublesOf).sort((one, other) => Number(other.grave) - Number(one.grave));
  if (hadSources.current && !hosts.length && broker) {
    troubles.push({ kind: "camera", grave: true, headline: t("devices-daemon-gone"), cause: t("devices-dead-help") });
  }
  if (page.access.camera && hosts.length && !sources.length) {
    troubles.push({ kind: "camera", grave: false, headline: t("devices-no-phone"), cause: t("devices-dead-help") });
  }
  if (!troubles.length || page.state.over) return null;
  return html`<section class="device-trouble ${troubles[0].grave ? "grave" : ""}" aria-label=${t("devices-trouble")}>
    <${Icon} name=${troubles[0].kind} />
    <div class="grow" role="alert">
      ${troubles.slice(0, MOST_SHOWN).map(({ headline, cause }) => html`<p><strong>${headline}</strong> ${cause}</p>`)}
    </div>
    ${gm && html`<${Button} onClick=${() => openDialog(SourcesDialog)}>${t("devices-mend")}<//>`}
  </section>`;
}
