// What each way of spinning needs set up.
import { PhoneCameraInvite } from "../camera/invite.js";
import { canUseCamera, ownCamera, startCamera } from "../camera/own-camera.js";
import { Viewfinder } from "../camera/viewfinder.js";
import { Button, Check } from "../forms.js";
import { told } from "../sentence.js";
import { t } from "../text.js";
import { html } from "../ui.js";
import { Addresses, DevicePicker } from "./addresses.js";
import { AUTO, paired, spinnersOf } from "./choice.js";
import { Preview } from "./preview.js";
import { SIMULATED, SpinnerPanel } from "./spinner.js";
import { TeachButton } from "./teach.js";
import { TestSpin } from "./test-spin.js";

/** @typedef {import("messages").HostedSource} Source */
/** @typedef {import("./choice.js").Choice} Choice */
/**
 * @typedef {object} WayProps
 * @property {import("./choice.js").Known & {added: string[]}} known
 * @property {Choice} chosen
 * @property {Source[]} sources those of this daemon
 * @property {(changes: Partial<Choice>) => Promise<unknown>} choose
 * @property {(bluetooth: boolean) => void} onSearch
 * @property {(way: string) => void} onWay
 */

/** @param {WayProps & {name: "mirror" | "accept_tosses" | "weak_spins"}} props */
function Switch({ name, chosen, choose }) {
  return html`<${Check} label=${t("devices-switch", { name })} checked=${chosen[name]}
    onChange=${(/** @type {boolean} */ on) => choose({ [name]: on })} />`;
}

/** @param {WayProps} props */
const SpinSwitches = (props) =>
  html`<${Switch} name="accept_tosses" ...${props} /><${Switch} name="weak_spins" ...${props} />`;

/** @param {{sources: Source[]}} props */
const Errors = ({ sources }) =>
  sources.map((source) => source.error && html`<p class="notice warning" role="status">${told(source, "error")}</p>`);

/** @param {WayProps} props */
function Spinners({ known, chosen, sources, choose, onSearch }) {
  const always = [
    { source: AUTO, label: t("devices-any-spinner") },
    { source: SIMULATED, label: t("spinner-simulated") },
  ];
  const listed = known.spinners.filter(({ source }) => source !== AUTO && source !== SIMULATED);
  const onPick = (/** @type {string[]} */ serial) =>
    choose(paired(chosen.camera, serial.length ? serial : [AUTO], chosen.watches.length > 0));
  const found = [always[0], ...listed, always[1]];
  const picker = { kind: "spinner", found, inUse: chosen.serial, added: known.added, onPick, onSearch };
  const spinners = sources.filter(({ kind }) => kind === "spinner");
  return html`<${DevicePicker} ...${picker} /><${Errors} sources=${spinners} />
    ${spinners.map((source) => html`<${SpinnerPanel} key=${source.source} source=${source} />`)}
    <${Addresses} ...${picker} />`;
}

/**
 * What every camera has below its picture. Only one that the daemon opens can watch a spinner.
 * @param {WayProps & {camera?: Source}} props
 */
function CameraTools({ camera, ...props }) {
  const { known, chosen, choose } = props;
  const spinners = spinnersOf(chosen, known);
  const useSpinner = (/** @type {boolean} */ on) => choose(paired(chosen.camera, on ? spinners : [], false));
  const watch = (/** @type {boolean} */ on) => choose(paired(chosen.camera, spinners, on));
  return html`${camera && camera.state !== "offline" && html`<${TestSpin} /><${TeachButton} camera=${camera} />`}
    <details>
      <summary>${t("devices-trouble-reading")}</summary>
      <div class="stack">
        <p class="soft small">${t("devices-camera-help")}</p>
        <${Switch} name="mirror" ...${props} /><${SpinSwitches} ...${props} />
        <${Check} label=${t("devices-also-spinner")} checked=${chosen.serial.length > 0} onChange=${useSpinner}
          help=${!chosen.watches.length && t("devices-also-spinner-help")} />
        ${chosen.camera.length > 0 && html`<${Check} label=${t("devices-watches")} help=${t("devices-watches-help")}
          checked=${chosen.watches.length > 0} onChange=${watch} />`}
      </div>
    </details>
    ${chosen.serial.length > 0 && html`<${Spinners} ...${props} />`}`;
}

/** @param {WayProps} props */
export function CameraWay(props) {
  const { known, chosen, sources, choose, onSearch, onWay } = props;
  const cameras = sources.filter(({ kind, attached }) => kind === "camera" && !attached);
  const onPick = (/** @type {string[]} */ specs) =>
    choose(paired(specs.filter(Boolean), chosen.serial, chosen.watches.length > 0));
  const picker = { kind: "camera", found: known.cameras, inUse: chosen.camera, added: known.added, onPick, onSearch };
  const isLacking = !known.cameras.length && !chosen.camera.length;
  return html`<${DevicePicker} ...${picker} />
    ${isLacking && html`<${Button} class="primary" icon="phone" onClick=${() => onWay("phone")}>
      ${t("devices-use-phone")}
    <//>`}
    ${cameras.map((camera) => html`<${Preview} key=${camera.name} camera=${camera} />`)}
    ${cameras.length > 0 && html`<${CameraTools} camera=${cameras[0]} ...${props} />`}
    <${Addresses} ...${picker} />`;
}

/** Those for the whole table come before a player's own. @param {Source[]} sources */
const browserCameras = (sources) =>
  sources.filter(({ attached }) => attached).sort((one, other) => Number(!!one.players) - Number(!!other.players));

/** The camera may be that of another tab or browser. @param {WayProps} props */
export function OwnCameraWay(props) {
  const [camera] = browserCameras(props.sources);
  const isElsewhere = !ownCamera.wanted && camera && camera.state !== "offline";
  const canStart = canUseCamera && !ownCamera.wanted && !isElsewhere;
  return html`<${Viewfinder} />
    ${isElsewhere && html`<${Preview} camera=${camera} />`}
    ${canStart && html`<${Button} local class="primary" onClick=${startCamera}>${t("web-camera-start")}<//>`}
    <${CameraTools} camera=${camera} ...${props} />`;
}

/** @param {WayProps} props */
export function PhoneWay(props) {
  const cameras = browserCameras(props.sources).filter(({ players }) => !players);
  if (!cameras.length) return html`<${PhoneCameraInvite} />`;
  return html`${cameras.map((camera) => html`<${Preview} key=${camera.source} camera=${camera} />`)}
    <${CameraTools} camera=${cameras[0]} ...${props} />
    <details open=${cameras.every(({ state }) => state === "offline")}>
      <summary>${t("devices-another-phone")}</summary><${PhoneCameraInvite} />
    </details>`;
}

/** @param {WayProps} props */
export const SpinnerWay = (props) => html`<${Spinners} ...${props} /><${TestSpin} /><${SpinSwitches} ...${props} />`;

/** The simulator, or a kind of source that this page knows nothing of. @param {WayProps} props */
export const PlainWay = ({ sources }) => html`<${Errors} sources=${sources} /><${TestSpin} />`;
