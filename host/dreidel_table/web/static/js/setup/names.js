// The players of a game that needs only their names.
import { Button, IconButton } from "../forms.js";
import { html, useLayoutEffect, useRef } from "../ui.js";

export function Names({ names, most, onChange }) {
  const list = useRef();
  const focusOn = useRef(null);
  useLayoutEffect(() => {
    list.current.querySelectorAll("input")[focusOn.current]?.focus();
    focusOn.current = null;
  });
  function goTo(index) {
    focusOn.current = index;
    onChange(index === names.length && index < most ? [...names, ""] : [...names]);
  }
  const rename = (index, name) => onChange(names.map((old, at) => (at === index ? name : old)));
  return html`<ol class="names" ref=${list}>
      ${names.map(
        (name, index) => html`<li class="row one-line">
          <input class="grow" dir="auto" autocomplete="off" aria-label="Player ${index + 1}"
            placeholder="Player ${index + 1}" value=${name} onInput=${(event) => rename(index, event.target.value)}
            onKeyDown=${(event) => event.key === "Enter" && name.trim() && goTo(index + 1)} />
          <${IconButton} icon="close" label="Remove player ${index + 1}"
            onClick=${() => onChange(names.filter((_, at) => at !== index))} />
        </li>`,
      )}
    </ol>
    <${Button} icon="plus" disabled=${names.length >= most} onClick=${() => goTo(names.length)}>Add a player<//>
    <p class="soft small">They spin in this order.</p>`;
}
