// The page of the camera's link. It reads spins as soon as the browser allows the camera.
import { onChange } from "../store.js";
import { LANGUAGES, chooseLanguage, language, loadLanguage, t, worded } from "../text.js";
import { html, memory, render } from "../ui.js";
import { canUseCamera, ownCamera, rememberCameraOn, startCamera, stopCamera } from "./own-camera.js";
import { Viewfinder } from "./viewfinder.js";

function Stopped() {
  if (!canUseCamera) return html`<p class="notice" role="alert">${t("web-camera-needs-https")}</p>`;
  return html`${ownCamera.problem && html`<p class="notice" role="alert">${worded(ownCamera.problem)}</p>`}
    <button type="button" class="primary big" onClick=${startCamera}>${t("web-camera-start")}</button>`;
}

function CameraPage() {
  const next = LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length];
  document.title = t("web-camera-title");
  return html`<main class="camera-page">
    <header>
      <h1>${t("web-camera-title")}</h1>
      <button type="button" class="quiet" lang=${next} onClick=${() => chooseLanguage(next)}>
        ${t("page-language-name", { language: next })}
      </button>
      ${ownCamera.wanted && html`<button type="button" onClick=${stopCamera}>${t("web-camera-stop")}</button>`}
    </header>
    ${ownCamera.wanted ? html`<${Viewfinder} />` : html`<${Stopped} />`}
    <p class="soft small">${t("web-camera-private")}</p>
  </main>`;
}

async function start(/** @type {HTMLElement} */ element) {
  await loadLanguage();
  const draw = () => render(html`<${CameraPage} />`, element);
  onChange(draw);
  startCamera();
  draw();
}

const [key, seatHolder] = location.hash.split("/");
const root = document.getElementById("page");
if (seatHolder) {
  // A player has come from the plain page; see seat-camera.js.
  memory.set("browser", seatHolder);
  rememberCameraOn("join");
  location.replace(`join${key}`);
} else if (root) start(root);
