// Writing in the story.
import { Dialog } from "../dialog.js";
import { Form, Select, playerOptions } from "../forms.js";
import { command } from "../link.js";
import { sentence } from "../sentence.js";
import { closeDialog, page } from "../store.js";
import { capital, html, useState } from "../ui.js";

const KIND_NAMES = { out: "Why someone is out" };

/** Without `player` it is the GM's voice. */
export function NarrationForm({ player, kinds = ["narration"], onDone }) {
  const [chosen, choose] = useState(kinds[0]);
  const kind = kinds.includes(chosen) ? chosen : kinds[0];
  async function submit(values) {
    const done = await command("narrate", { ...values, kind, player: player?.id });
    if (done) {
      choose(kinds[0]);
      onDone?.();
    }
    return done;
  }
  const kindOptions = kinds.map((option) => [option, KIND_NAMES[option] ?? capital(option)]);
  const fallen = page.state.players.filter(({ out }) => out);
  return html`<${Form} class="stack" onSubmit=${submit}>
    <label class="field">
      <span>What happens?</span>
      <textarea name="text" dir="auto" rows="3" required autofocus=${Boolean(onDone)}></textarea>
    </label>
    <div class="row end">
      ${kinds.length > 1 && html`<${Select} label="Write it as" options=${kindOptions} value=${kind}
        onChange=${(event) => choose(event.target.value)} />`}
      ${kind === "out" && html`<${Select} label="Who" name="about" options=${playerOptions(fallen)} />`}
      <button class="primary">Add to the story</button>
    </div>
  <//>`;
}

/** The GM writes, or types what the narrating player says. */
export function NarrationDialog() {
  const { result, players } = page.state;
  const narrator = players.find((player) => player.id === result?.narrator);
  const [asGm, setAsGm] = useState(false);
  const voice = asGm ? undefined : narrator;
  const gmKinds = result ? ["narration", "penalty", "bonus"] : ["narration"];
  const kinds = voice ? result.may_write : [...gmKinds, ...(players.some(({ out }) => out) ? ["out"] : [])];
  const voices = narrator && [
    [narrator.id, narrator.name],
    ["gm", "The GM"],
  ];
  return html`<${Dialog} title="Narrate">
    ${result && html`<p class="soft">${sentence(result.may_say)}</p>`}
    ${voices && html`<${Select} label="Told by" options=${voices}
      onChange=${(event) => setAsGm(event.target.value === "gm")} />`}
    <${NarrationForm} player=${voice} kinds=${kinds} onDone=${closeDialog} />
  <//>`;
}
