// Choosing how to spin. The host daemon remembers the choice.
import { Pending, useAnswer } from "../answers.js";
import { canUseCamera, ownCamera, startCamera, stopCamera } from "../camera/own-camera.js";
import { Dialog } from "../dialog.js";
import { Dreidel } from "../dreidel.js";
import { Choices, Select } from "../forms.js";
import { attempt } from "../link.js";
import { page } from "../store.js";
import { t } from "../text.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { HandChoice } from "./by-hand.js";
import { NO_SOURCES, otherWay, sourcesFor, wayOf } from "./choice.js";
import { OwnersChoice } from "./owners.js";
import { usePause } from "./pause.js";
import { CameraWay, OwnCameraWay, PhoneWay, PlainWay, SpinnerWay } from "./ways.js";

/** @typedef {import("messages").DeviceList} DeviceList */

/** @type {Record<string, {icon: string, View: (props: any) => Children}>} */
const WAYS = {
  camera: { icon: "camera", View: CameraWay },
  phone: { icon: "phone", View: PhoneWay },
  own: { icon: "screen", View: OwnCameraWay },
  spinner: { icon: "spinner", View: SpinnerWay },
  tap: { icon: "tap", View: HandChoice },
  sim: { icon: "sim", View: PlainWay },
};
const UNCHOSEN = { ...NO_SOURCES, mirror: false, accept_tosses: false, weak_spins: false };

/** @param {import("messages").FoundDevice[]} others */
function wayOptions(others) {
  const ways = Object.keys(WAYS).filter((way) => way !== "own" || canUseCamera);
  return [
    ...ways.map((way) => ({
      value: way,
      icon: WAYS[way].icon,
      title: t("devices-way", { way }),
      detail: t("devices-way-help", { way }),
    })),
    ...others.map(({ source, label }) => ({ value: otherWay(source), icon: "spinner", title: label })),
  ];
}

function Unchosen() {
  return html`<div class="unchosen"><${Dreidel} /><p class="soft">${t("devices-pick-one")}</p></div>`;
}

/**
 * The daemon's list, kept current by the answers to `choose`. Choices go one at a time, each built on the last.
 * @param {string} host
 */
function useDevices(host) {
  const [search, setSearch] = useState({ count: 0, bluetooth: false });
  const [known, setKnown] = useState(/** @type {DeviceList | null} */ (null));
  const latest = useRef(known);
  const queue = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const answer = useAnswer("device", { type: "list_devices", host, bluetooth: search.bluetooth }, search.count);
  const keep = (/** @type {DeviceList} */ list) => setKnown((latest.current = list));
  useLayoutEffect(() => void (answer && answer.ok && keep(answer)), [answer]);

  /** @param {(list: DeviceList) => object} changes */
  async function send(changes) {
    const list = latest.current;
    if (!list) return null;
    const set = await attempt("device", { type: "set_sources", host, ...list.chosen, ...changes(list) });
    // A refused choice is drawn again as it was.
    keep({ ...(latest.current || list), ...(set && { chosen: set.chosen, earlier: set.earlier }) });
    return set;
  }
  return {
    known,
    answer,
    choose: (/** @type {(list: DeviceList) => object} */ changes) =>
      (queue.current = queue.current.then(() => send(changes))),
    onSearch: (/** @type {boolean} */ bluetooth) => setSearch(({ count }) => ({ count: count + 1, bluetooth })),
  };
}

/** @param {{host: string}} props */
function HostSources({ host }) {
  const { known, answer, choose, onSearch } = useDevices(host);
  const [wished, setWished] = useState(/** @type {string | null} */ (null));
  const sources = page.status.sources.filter((source) => source.host === host);
  const phone = page.access.camera;
  const own = ownCamera.wanted || (!phone && sources.some(({ attached, players }) => attached && !players));
  const way = wished || wayOf(known && known.chosen, { own, phone });

  // A way may be wished for before the list has come, and a camera before it is plugged in.
  const hasCamera = Boolean(known && known.cameras.length);
  useLayoutEffect(() => {
    if (wished && known) choose((list) => sourcesFor(wished, list.chosen || UNCHOSEN, list));
  }, [wished, Boolean(known), wished === "camera" && hasCamera]);
  /** @param {string} value */
  function onWay(value) {
    setWished(value);
    if (value === "own") startCamera();
    else {
      stopCamera();
      attempt("stop_cameras", {});
    }
    if (value !== "phone" && phone) attempt("access", { camera: false });
  }

  function details() {
    if (!way) return html`<${Unchosen} />`;
    if (!known) return html`<${Pending} answer=${answer} />`;
    return html`<${way in WAYS ? WAYS[way].View : PlainWay} key=${way} known=${known} sources=${sources}
        chosen=${known.chosen || UNCHOSEN} choose=${(/** @type {object} */ changes) => choose(() => changes)}
        onSearch=${onSearch} onWay=${onWay} />
      <${OwnersChoice} host=${host} sources=${sources} listed=${known.owners} />`;
  }
  return html`<${Choices} label=${t("devices-how")} hideLabel kind=${classes("ways", way && "brief")}
      options=${wayOptions(known ? known.others : [])} value=${way} onChange=${onWay} />
    ${details()}`;
}

export function Sources() {
  const { hosts } = page.status;
  const [hostId, setHostId] = useState("");
  const host = hosts.find(({ id }) => id === hostId) || hosts[0];
  const pickHost = (/** @type {{target: HTMLSelectElement}} */ { target }) => setHostId(target.value);
  return html`
    ${hosts.length > 1 && html`<${Select} label=${t("devices-which-computer")} value=${host.id} onChange=${pickHost}
      options=${hosts.map(({ id, machine }) => [id, machine])} />`}
    ${host
      ? html`<${HostSources} key=${host.id} host=${host.id} />`
      : html`<p class="soft">${t("devices-no-daemon")}</p><${HandChoice} />`}
    <p class="soft small">${t("devices-no-dreidel")} <a href="paper" target="_blank">${t("devices-paper")}</a></p>`;
}

export function SourcesDialog() {
  usePause();
  return html`<${Dialog} title=${t("devices-title")}><${Sources} /><//>`;
}
