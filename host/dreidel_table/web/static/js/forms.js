// Forms and their controls.
import { Icon } from "./icons.js";
import { command } from "./link.js";
import { classes, html, useRef, useState } from "./ui.js";

/** `onSubmit` gets the named fields, with numbers as numbers. The form is cleared if it resolves with anything. */
export function Form({ onSubmit, children, ...attributes }) {
  const busy = useRef(false);
  async function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    if (busy.current) return;
    busy.current = true;
    const values = {};
    for (const [name, value] of new FormData(form)) {
      if (value.trim()) values[name] = form.elements.namedItem(name).type === "number" ? Number(value) : value.trim();
    }
    if (await onSubmit(values)) form.reset();
    busy.current = false;
  }
  return html`<form ...${attributes} onSubmit=${submit}>${children}</form>`;
}

export function Field({ label, grow, ...input }) {
  return html`<label class=${classes("field", grow && "grow")}>
    <span>${label}</span><input dir=${input.type === "number" ? "ltr" : "auto"} autocomplete="off" ...${input} />
  </label>`;
}

export const NumberField = (props) => html`<${Field} type="number" inputmode="numeric" min="0" ...${props} />`;

/** A number field's value, which is "" while it is empty. */
export const numberIn = ({ target }) => (target.value === "" ? "" : Number(target.value));

/** `options` are pairs of a value and its words. */
export function Select({ label, options, grow, ...select }) {
  return html`<label class=${classes("field", grow && "grow")}>
    <span>${label}</span>
    <select aria-label=${label} ...${select}>
      ${options.map(([value, words]) => html`<option key=${value} value=${value}>${words}</option>`)}
    </select>
  </label>`;
}

export const playerOptions = (players) => players.map((player) => [player.id, player.name]);

/** One of several, as cards. Each option is `{value, title, icon?, detail?}`. */
export function Choices({ label, hideLabel, options, value, onChange, kind }) {
  const group = useRef(`choice-${Math.random()}`).current;
  return html`<fieldset>
    <legend class=${hideLabel ? "unseen" : ""}>${label}</legend>
    <div class=${classes("choices", kind)}>
      ${options.map(
        (option) => html`<label class="choice" key=${option.value}>
          <input type="radio" name=${group} checked=${option.value === value}
            onChange=${() => onChange(option.value)} />
          <strong>${option.icon && html`<${Icon} name=${option.icon} />`}${option.title}</strong>
          ${option.detail && html`<small>${option.detail}</small>`}
        </label>`,
      )}
    </div>
  </fieldset>`;
}

export function Check({ label, help, checked, onChange, ...input }) {
  return html`<label class="check">
    <input type="checkbox" checked=${checked} onChange=${(event) => onChange(event.target.checked)} ...${input} />
    <span>${label}${help && html`<small>${help}</small>`}</span>
  </label>`;
}

export function Button({ icon, children, ...button }) {
  return html`<button type="button" ...${button}>${icon && html`<${Icon} name=${icon} />`}${children}</button>`;
}

export function IconButton({ label, ...button }) {
  return html`<${Button} class="quiet icon-only" aria-label=${label} title=${label} ...${button} />`;
}

/** For what undo cannot take back: the first press only asks. */
export function ConfirmButton({ label, question, onConfirm }) {
  const [asking, setAsking] = useState(false);
  function press() {
    setAsking(!asking);
    if (asking) onConfirm();
  }
  return html`<${Button} class=${asking ? "danger" : ""} onClick=${press} onBlur=${() => setAsking(false)}>
    ${asking ? question : label}
  <//>`;
}

export function Section({ title, children }) {
  return html`<section class="stack inset" aria-label=${title}><h3>${title}</h3>${children}</section>`;
}

/** A button that sends one command. */
export function CommandButton({ sends, fields, ...button }) {
  return html`<${Button} onClick=${() => command(sends, fields)} ...${button} />`;
}

/** A form whose fields, with `fields`, are one command. */
export function CommandForm({ sends, fields, ...form }) {
  return html`<${Form} class="row end" onSubmit=${(values) => command(sends, { ...fields, ...values })} ...${form} />`;
}
