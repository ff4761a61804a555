// A game's options and house rules, as the rules service describes them.
import { Pending, useAnswer } from "../answers.js";
import { Check, numberIn } from "../forms.js";
import { Icon } from "../icons.js";
import { html } from "../ui.js";

function Option({ option, value, onChange }) {
  const { label, help, type, min, max } = option;
  if (type === "bool") return html`<${Check} label=${label} help=${help} checked=${value} onChange=${onChange} />`;
  const input =
    type === "int"
      ? html`<input type="number" inputmode="numeric" min=${min} max=${max} value=${value}
          onInput=${(event) => onChange(numberIn(event))} />`
      : html`<input dir="auto" size="9" value=${value} onInput=${(event) => onChange(event.target.value)} />`;
  return html`<label class="check option"><span class="grow">${label}<small>${help}</small></span>${input}</label>`;
}

export function Options({ game, options, onChange }) {
  if (!game.options.length) return null;
  const changed = game.options.filter(({ key, default: usual }) => options[key] !== usual);
  const words = ({ key, label, type }) => (type === "bool" ? label : `${label}: ${options[key]}`);
  return html`<details class="inset" key=${game.game}>
    <summary>
      House rules and options
      <span class="row tags">${changed.map((option) => html`<span class="tag">${words(option)}</span>`)}</span>
    </summary>
    <div class="stack options">
      ${game.options.map(
        (option) => html`<${Option} key=${option.key} option=${option} value=${options[option.key]}
          onChange=${(value) => onChange({ [option.key]: value })} />`,
      )}
    </div>
  </details>`;
}

export function Length({ game, players, options }) {
  const answer = useAnswer("request", { type: "length", game: game.game, players, options });
  if (answer && !answer.ok) return html`<${Pending} answer=${answer} />`;
  if (!answer?.text) return null;
  return html`<p class="length" role="status"><${Icon} name="clock" /><span>${answer.text}</span></p>`;
}
