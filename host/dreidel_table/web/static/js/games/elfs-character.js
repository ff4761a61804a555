// An elf: Spunk, traded for Dumb Luck and Low Cunning, and a Stage.
import { Choices, NumberField, numberIn } from "../forms.js";
import { html } from "../ui.js";
import { PointsLeft } from "./rpg-character.js";

export const newCharacter = (rules) => ({
  name: "",
  spunk: rules.spunk,
  dumb_luck: 0,
  low_cunning: 0,
  stage: rules.stages[0].stage,
});

export const describe = (elf) => `Spunk ${elf.spunk} · Dumb Luck ${elf.dumb_luck} · Low Cunning ${elf.low_cunning}`;

/** `options` are the game's, in which a table can rename the Stages. */
export function CharacterFields({ character, rules, options = {}, onChange }) {
  const bought = (rules.spunk - character.spunk) * rules.points_per_spunk;
  const number = (key) => ({
    required: true,
    value: character[key],
    onInput: (event) => onChange({ ...character, [key]: numberIn(event) }),
  });
  const stages = rules.stages.map(({ stage, name, habit }) => ({
    value: stage,
    title: options[`${stage}_name`] || name,
    detail: habit,
  }));
  return html`<p class="soft">
      Each point of Spunk that you give up buys ${rules.points_per_spunk} points for the other two.
    </p>
    <div class="row end">
      <${NumberField} label="Spunk" min=${rules.min_spunk} max=${rules.spunk} ...${number("spunk")} />
      <${NumberField} label="Dumb Luck" ...${number("dumb_luck")} />
      <${NumberField} label="Low Cunning" ...${number("low_cunning")} />
      <${PointsLeft} points=${bought - character.dumb_luck - character.low_cunning} />
    </div>
    <${Choices} label="Stage: a habit to act out" options=${stages} value=${character.stage}
      onChange=${(stage) => onChange({ ...character, stage })} />`;
}
