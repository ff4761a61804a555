// Spins the simulated dreidel, if there is one.
import { Button } from "../forms.js";
import { tellDevice } from "../link.js";
import { page, sourcesOf } from "../store.js";
import { classes, html } from "../ui.js";

export function SpinButton({ big, label = "Spin", plain }) {
  const simulator = sourcesOf("sim").find(({ state }) => state === "online");
  if (!simulator) return null;
  // It stays enabled while the dreidel spins, or else the keyboard would lose its place.
  const busy = page.status.spinning;
  return html`<${Button} class=${classes(!plain && "primary", big && "big")} icon="spinner" aria-disabled=${busy}
    onClick=${() => busy || tellDevice(simulator, "spin")}>${label}<//>`;
}
