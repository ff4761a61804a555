// Choosing how to spin. The host daemon remembers the choice.
import { Pending, useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Dreidel } from "../dreidel.js";
import { Button, Check, Choices, Select } from "../forms.js";
import { attempt } from "../link.js";
import { page } from "../store.js";
import { classes, html, useEffect, useLayoutEffect, useState } from "../ui.js";
import { HandChoice } from "./by-hand.js";
import { usePause } from "./pause.js";
import { Preview } from "./preview.js";
import { TeachButton } from "./teach.js";
import { TestSpin } from "./test-spin.js";

const WAYS = [
  { value: "camera", icon: "camera", title: "Camera", detail: "Reads any dreidel" },
  { value: "spinner", icon: "spinner", title: "Spinner", detail: "A dreidel with a sensor" },
  { value: "tap", icon: "tap", title: "Tap the letter", detail: "No camera needed" },
  { value: "sim", icon: "sim", title: "Simulated", detail: "A dreidel on the screen" },
];
const NO_SOURCES = { camera: [], serial: [], sim: false, watches: [] };
const AUTO = ["auto", "Any, on USB or Bluetooth"];

function wayOf(chosen) {
  if (!chosen) return null;
  return chosen.camera.length ? "camera" : chosen.serial.length ? "spinner" : chosen.sim ? "sim" : "tap";
}

/** The devices that were found, and before them any that is in use but was not found. */
function deviceOptions(found, inUse) {
  const listed = found.map(({ source, label }) => [String(source), label]);
  return [...inUse.filter((spec) => !listed.some(([other]) => other === spec)).map((spec) => [spec, spec]), ...listed];
}

function CameraChoice({ found, chosen, choose, sources, onSearch }) {
  const options = deviceOptions(found, chosen.camera);
  const cameras = sources.filter(({ kind }) => kind === "camera");
  const pair = (camera, serial) => choose({ camera, serial, watches: serial.length ? [[camera[0], serial[0]]] : [] });
  return html`<div class="row end">
      ${options.length > 0
        ? html`<${Select} grow label="Which camera?" options=${options} value=${chosen.camera[0]}
            onChange=${(event) => pair([event.target.value], chosen.serial)} />`
        : html`<p class="grow gold" role="status">No camera was found. Plug one in, or choose another way.</p>`}
      <${Button} onClick=${onSearch}>Look again<//>
    </div>
    ${cameras.map((camera) => html`<${Preview} key=${camera.name} camera=${camera} />`)}
    ${cameras.length > 0 && html`<${TestSpin} />
      <details>
        <summary>Trouble reading it?</summary>
        <div class="stack">
          <p class="soft small">Point the camera down at the table, with a lamp on and the dreidel large and sharp.</p>
          <${Check} label="The picture is mirrored" checked=${chosen.mirror}
            onChange=${(mirror) => choose({ mirror })} />
          <${Check} label="This camera watches a spinner" help="A spin that both see counts once."
            checked=${chosen.watches.length > 0} onChange=${(on) => pair(chosen.camera, on ? ["auto"] : [])} />
          <${TeachButton} camera=${cameras[0]} />
        </div>
      </details>`}`;
}

function SpinnerChoice({ found, chosen, choose, sources, onSearch }) {
  const options = [AUTO, ...deviceOptions(found, chosen.serial).filter(([spec]) => spec !== "auto")];
  return html`<div class="row end">
      <${Select} grow label="Which spinner?" options=${options} value=${chosen.serial[0]}
        onChange=${(event) => choose({ serial: [event.target.value] })} />
      <${Button} onClick=${onSearch}>Look again<//>
    </div>
    ${sources.map(({ error }) => error && html`<p class="notice warning" role="status">${error}</p>`)}
    <${TestSpin} />
    <${Check} label="A toss counts as a spin" checked=${chosen.accept_tosses}
      onChange=${(on) => choose({ accept_tosses: on })} />
    <${Check} label="A small child's short spin counts" checked=${chosen.weak_spins}
      onChange=${(on) => choose({ weak_spins: on })} />`;
}

function Unchosen() {
  return html`<div class="unchosen">
    <${Dreidel} />
    <p class="soft">Pick one, and try a test spin. You can always tap the letter by hand.</p>
  </div>`;
}

function HostSources({ host }) {
  const [searches, setSearches] = useState(0);
  const [wished, setWished] = useState(null);
  const [latest, setLatest] = useState(null);
  const bluetooth = searches > 0 && (wished ?? wayOf(latest)) !== "camera";
  const found = useAnswer("device", { type: "list_devices", host: host.id, bluetooth }, searches);
  const sources = page.status.sources.filter((source) => source.host === host.id);
  useLayoutEffect(() => void (found?.ok && setLatest(found.chosen)), [found]);

  const chosen = latest ?? NO_SOURCES;
  const way = wished ?? wayOf(latest);
  async function choose(changes) {
    const answer = await attempt("device", { type: "set_sources", host: host.id, ...chosen, ...changes });
    setLatest(answer?.chosen ?? (latest && { ...latest }));
  }
  // A camera may be wished for before the list has come, or before it is plugged in.
  const firstCamera = found?.cameras?.[0]?.source;
  useEffect(() => {
    if (wished !== "camera" || chosen.camera.length || firstCamera === undefined) return;
    choose({ ...NO_SOURCES, camera: [String(firstCamera)] });
  }, [wished, firstCamera, searches]);
  function pickWay(value) {
    setWished(value);
    if (value !== "camera")
      choose({ ...NO_SOURCES, serial: value === "spinner" ? ["auto"] : [], sim: value === "sim" });
  }

  const shared = { chosen, choose, sources, onSearch: () => setSearches(searches + 1) };
  const details = {
    camera: found?.ok
      ? html`<${CameraChoice} found=${found.cameras} ...${shared} />`
      : html`<${Pending} answer=${found} />`,
    spinner: html`<${SpinnerChoice} found=${found?.spinners ?? []} ...${shared} />`,
    tap: html`<${HandChoice} />`,
    sim: html`<${TestSpin} />`,
  };
  return html`<${Choices} label="How to spin" hideLabel kind=${classes("ways", way === "camera" && "brief")}
      options=${WAYS} value=${way} onChange=${pickWay} />
    ${details[way] ?? html`<${Unchosen} />`}`;
}

export function Sources() {
  const { hosts } = page.status;
  const [hostId, setHostId] = useState(null);
  const host = hosts.find(({ id }) => id === hostId) ?? hosts[0];
  const machines = hosts.map(({ id, machine }) => [id, machine]);
  return html`
    ${hosts.length > 1 && html`<${Select} label="On which computer?" options=${machines} value=${host.id}
      onChange=${(event) => setHostId(event.target.value)} />`}
    ${host
      ? html`<${HostSources} key=${host.id} host=${host} />`
      : html`<p class="soft">No host daemon is running, so there is no camera, spinner or simulated dreidel.</p>
          <${HandChoice} />`}
    <p class="soft small">No dreidel? <a href="/paper" target="_blank">Print and fold a paper one</a>.</p>`;
}

export function SourcesDialog() {
  usePause();
  return html`<${Dialog} title="Camera and dreidel"><${Sources} /><//>`;
}
