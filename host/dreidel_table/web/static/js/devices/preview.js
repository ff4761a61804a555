// What a camera sees, with its findings drawn on top.
import { FACES } from "../letters.js";
import { addressOf, ask } from "../link.js";
import { html, percent, useEffect, useState } from "../ui.js";

const BETWEEN_PICTURES_MS = 200;
const AFTER_FAILURE_MS = 1500;

/** Asks for one picture at a time, and for none while the page is hidden. */
function useLivePicture(camera) {
  const [picture, setPicture] = useState(null);
  useEffect(() => {
    let wanted = camera.state === "online";
    (async () => {
      while (wanted) {
        const answer = document.hidden ? null : await ask("device", { type: "preview", ...addressOf(camera) });
        if (wanted && answer) setPicture(answer);
        await new Promise((resolve) => setTimeout(resolve, answer?.ok ? BETWEEN_PICTURES_MS : AFTER_FAILURE_MS));
      }
    })();
    return () => (wanted = false);
  }, [camera.name, camera.host, camera.state]);
  return camera.state === "online" ? picture : null;
}

const reading = ({ face, spinning }) => (spinning ? "Spinning" : (FACES[face]?.name ?? "Not sure"));

function Mark({ dreidel, picture: { width, height } }) {
  const place = {
    left: percent(dreidel.x / width, 1),
    top: percent(dreidel.y / height, 1),
    width: percent((dreidel.size * 1.9) / width, 1),
  };
  return html`<span class="mark face-${dreidel.face}" style=${place}><b>${reading(dreidel)}</b></span>`;
}

function noPicture(camera, picture) {
  if (camera.state === "finished") return "The video has ended.";
  return camera.error ?? picture?.error ?? "Opening the camera…";
}

export function Preview({ camera }) {
  const picture = useLivePicture(camera);
  if (!picture?.ok) return html`<p class="preview empty" role="status">${noPicture(camera, picture)}</p>`;
  const { dreidels, warnings, jpeg, width, height } = picture;
  const seen = dreidels.length ? `In view: ${dreidels.map(reading).join(", ")}.` : "No dreidel in view.";
  return html`<figure class="stack tight">
    <div class="preview" style=${{ "--shape": width / height }}>
      <img src="data:image/jpeg;base64,${jpeg}" alt="The camera's picture" />
      ${dreidels.map((dreidel) => html`<${Mark} dreidel=${dreidel} picture=${picture} />`)}
    </div>
    <figcaption class="soft small">${seen}</figcaption>
    <div role="status" class="stack tight">
      ${warnings.map(({ text }) => html`<p class="notice warning">${text}</p>`)}
    </div>
  </figure>`;
}
