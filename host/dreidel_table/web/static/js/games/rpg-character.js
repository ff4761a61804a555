// A character of the role-playing game: a name and rated qualities.
import { useAnswer } from "../answers.js";
import { Form, IconButton } from "../forms.js";
import { Icon } from "../icons.js";
import { command } from "../link.js";
import { say } from "../store.js";
import { count, html, range, typed, useState } from "../ui.js";

const EXAMPLES = ["climbs well", "can talk to animals", "never gives up", "knows old maps"];

export const newCharacter = () => ({ name: "", qualities: [3, 2, 1].map((rating) => ({ text: "", rating })) });

export const describe = ({ qualities = [] }) =>
  qualities.map(({ text, rating }, index) => html`${index > 0 && " · "}${typed(text)} ${rating}`);

/** Rows left blank are not part of the character. */
export const tidy = (character) => ({ ...character, qualities: character.qualities.filter(({ text }) => text.trim()) });

export function PointsLeft({ points }) {
  return html`<p class=${points < 0 ? "points bad" : "points gold"} role="status">
    ${points < 0 ? `${count(-points, "point")} too many` : `${count(points, "point")} left`}
  </p>`;
}

export function CharacterFields({ character, rules, onChange }) {
  const { qualities } = character;
  const spent = tidy(character).qualities.reduce((sum, { rating }) => sum + rating, 0);
  const setQualities = (changed) => onChange({ ...character, qualities: changed });
  const change = (index, fields) =>
    setQualities(qualities.map((quality, at) => (at === index ? { ...quality, ...fields } : quality)));
  return html`<fieldset class="stack tight">
    <legend>Qualities. A rating is how many spins you may take with it.</legend>
    ${qualities.map(
      ({ text, rating }, index) => html`<div class="row one-line">
        <input class="grow" dir="auto" aria-label="Quality ${index + 1}" placeholder=${EXAMPLES[index]} value=${text}
          onInput=${(event) => change(index, { text: event.target.value })} />
        <select aria-label="Rating ${index + 1}" value=${rating}
          onChange=${(event) => change(index, { rating: Number(event.target.value) })}>
          ${range(rules.max_rating).map((step) => html`<option value=${step + 1}>${step + 1}</option>`)}
        </select>
        <${IconButton} icon="close" label="Remove quality ${index + 1}"
          onClick=${() => setQualities(qualities.filter((_, at) => at !== index))} />
      </div>`,
    )}
    <div class="row">
      <button type="button" disabled=${qualities.length >= rules.points}
        onClick=${() => setQualities([...qualities, { text: "", rating: 1 }])}>
        <${Icon} name="plus" />Add a quality
      </button>
      <${PointsLeft} points=${rules.points - spent} />
    </div>
  </fieldset>`;
}

export function Rulings({ player }) {
  const [character, setCharacter] = useState({ qualities: player.qualities });
  const rules = useAnswer("request", { type: "games" })?.games?.find(({ game }) => game === "rpg").character;
  async function save() {
    if (await command("set_qualities", { player: player.id, ...tidy(character) }))
      say("The qualities are changed.", { fine: true });
  }
  return html`<details>
    <summary>Edit qualities</summary>
    ${rules && html`<${Form} class="stack" onSubmit=${save}>
      <${CharacterFields} character=${character} rules=${rules} onChange=${setCharacter} />
      <button>Save qualities</button>
    <//>`}
  </details>`;
}
