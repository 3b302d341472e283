// A field for each of a game's options, from its declaration.

import { capitalize, html, withCode } from "../dom.js";

/** @param {GameOption} option */
function control(option) {
  const shared = { id: `option-${option.name}`, name: option.name };
  if (option.choices) {
    const choices = option.choices.map(({ value }) => html("option", { selected: value === option.default }, value));
    return html("select", shared, choices);
  }
  const [min, max] = option.range ?? [];
  return html("input", {
    ...shared,
    type: option.range ? "number" : "text",
    min,
    max,
    required: true,
    value: option.default,
  });
}

/**
 * @param {GameOption} option
 * @param {(value: string) => void} change
 */
export function optionField(option, change) {
  const input = control(option);
  const meaning = html("span");
  const explainValue = () => {
    const about = option.choices?.find((choice) => choice.value === input.value)?.about ?? "";
    meaning.replaceChildren(...withCode(about && ` \`${input.value}\`: ${about}`));
  };
  input.addEventListener("change", () => {
    explainValue();
    if (input.reportValidity()) change(input.value);
  });
  explainValue();
  return html(
    "div",
    { class: "field" },
    html("label", { for: input.id }, capitalize(option.name.replaceAll("-", " "))),
    input,
    html("p", { class: "faint" }, withCode(option.about), meaning),
    option.note && html("p", { class: "note" }, withCode(option.note)),
  );
}
