// Teaching the camera a dreidel that it cannot read, and forgetting one.
import { useAnswer } from "../answers.js";
import { Dialog } from "../dialog.js";
import { Button, Check, ConfirmButton, Field, Form, Section } from "../forms.js";
import { FACES, Tile } from "../letters.js";
import { addressOf, ask, tellDevice } from "../link.js";
import { openDialog, say, sourcesOf } from "../store.js";
import { classes, html, typed, useEffect, useState } from "../ui.js";
import { usePause } from "./pause.js";
import { Preview } from "./preview.js";

function Progress({ faces, shown, needed, next }) {
  return html`<ul class="lesson">
    ${faces.map(
      (face) => html`<li class=${classes(face === next && "turn")}>
        <${Tile} face=${face} />
        <span class=${shown[face] >= needed ? "good" : "soft"}>${shown[face] ?? 0}${needed && ` of ${needed}`}</span>
      </li>`,
    )}
  </ul>`;
}

function Lesson({ camera, name, faces, onEnd }) {
  const [{ shown, needed, ready }, setProgress] = useState({ shown: {} });
  const [busy, setBusy] = useState(false);
  useEffect(() => () => ask("device", { type: "teach_cancel", ...addressOf(camera) }), []);
  const next = faces.find((face) => !(shown[face] >= needed));
  async function press() {
    if (busy) return;
    setBusy(true);
    const answer = await tellDevice(camera, ready ? "teach_save" : "teach_show", { name, face: next });
    setBusy(false);
    if (!answer) return;
    if (!ready) return setProgress(answer);
    say(`The camera knows “${name}” now. Give it a test spin.`, { fine: true });
    onEnd();
  }
  function instruction() {
    if (ready) return "That is every face.";
    const letter = FACES[next].name;
    return shown[next] ? `Move and turn it, with ${letter} still up.` : `Lay it down with ${letter} facing up.`;
  }
  return html`<${Progress} faces=${faces} shown=${shown} needed=${needed} next=${next} />
    <p class="lead" role="status">${instruction()}</p>
    ${!ready && html`<p class="soft">Keep other dreidels out of the picture, and take your hand away.</p>`}
    <div class="row">
      <${Button} class="primary big" aria-disabled=${busy} onClick=${press}>
        ${ready ? "Save this dreidel" : `This is ${FACES[next].name}`}
      <//>
      <${Button} onClick=${onEnd}>Start again<//>
    </div>`;
}

function Taught({ camera }) {
  const [version, setVersion] = useState(0);
  const dreidels = useAnswer("device", { type: "taught_list", ...addressOf(camera) }, version)?.dreidels ?? [];
  const forget = (name) => tellDevice(camera, "taught_forget", { name }).then(() => setVersion(version + 1));
  if (!dreidels.length) return null;
  return html`<${Section} title="Taught dreidels">
    <ul class="rows">
      ${dreidels.map(
        ({ name }) => html`<li key=${name}>
          <span class="grow">${typed(name)}</span>
          <${ConfirmButton} label="Forget" question="Forget it for good?" onConfirm=${() => forget(name)} />
        </li>`,
      )}
    </ul>
  <//>`;
}

function Introduction({ camera, onStart }) {
  function start({ name, pey }) {
    if (name) onStart({ name, faces: ["nun", "gimel", "hey", pey ? "pey" : "shin"] });
  }
  return html`<${Form} class="stack" onSubmit=${start}>
      <p>For one that is home-made, worn, or has pictures for letters. Show each face a few times.</p>
      <${Field} label="What is it called?" name="name" placeholder="the clay one" required autofocus />
      <${Check} label="It has pey in place of shin" name="pey" onChange=${() => {}} />
      <button class="primary">Start teaching</button>
    <//>
    <${Taught} camera=${camera} />`;
}

function TeachDialog({ address }) {
  const [lesson, setLesson] = useState(null);
  usePause();
  const camera = sourcesOf("camera").find(({ name, host }) => name === address.source && host === address.host);
  if (!camera) return html`<${Dialog} title="Teach it your dreidel"><p>That camera is gone.</p><//>`;
  return html`<${Dialog} title="Teach it your dreidel" wide>
    <div class="halves">
      <${Preview} camera=${camera} />
      <div class="stack">
        ${lesson
          ? html`<${Lesson} camera=${camera} ...${lesson} onEnd=${() => setLesson(null)} />`
          : html`<${Introduction} camera=${camera} onStart=${setLesson} />`}
      </div>
    </div>
  <//>`;
}

export function TeachButton({ camera, ...button }) {
  const teach = () => openDialog(TeachDialog, { address: addressOf(camera) });
  return html`<${Button} onClick=${teach} ...${button}>Teach it your dreidel<//>`;
}
