// Choosing rules. Choices are a preset and what differs from it; the server works out the rest.

import { call } from "./api.js";
import { field, fill, h, select, sentence } from "./dom.js";

const PARSERS = {
  game: String,
  pegs: Number,
  symbols: String,
  lies: String,
  repeats: (text) => text === "true",
  whites: (text) => text === "true",
};
const presets = call("presets").catch(() => []);

export function choicesFrom(parameters) {
  const given = Object.entries(PARSERS).filter(([name]) => parameters.has(name));
  return Object.fromEntries(given.map(([name, parse]) => [name, parse(parameters.get(name))]));
}

export function choicesOf({ pegs, symbols, lies, repeats, whites }) {
  const text = lies[0] === lies[1] ? String(lies[0]) : lies.join("-");
  return { pegs, symbols: symbols.join(","), lies: text, repeats, whites };
}

/** The form calls `onChange` with new choices, and is told the outcome through `show`. */
export function rulesForm(onChange, { forPlay = false, keptByPresets = [] } = {}) {
  let choices = {};
  const change = (name, value) => onChange({ ...choices, [name]: value });
  const input = (name, type, read) =>
    h("input", { type, spellcheck: "false", onchange: ({ target }) => change(name, read(target)) });
  const asNumber = (control) => (control.value === "" ? null : Number(control.value));
  const controls = {
    pegs: input("pegs", "number", (control) => Number(control.value)),
    symbols: input("symbols", "text", (control) => control.value),
    lies: input("lies", "text", (control) => control.value),
    repeats: input("repeats", "checkbox", (control) => control.checked),
    whites: input("whites", "checkbox", (control) => control.checked),
    max_guesses: input("max_guesses", "number", asNumber),
    ending: select(
      [
        ["hit", "guessing the secret"],
        ["name", "naming the secret"],
      ],
      "",
      (value) => change("ending", value),
    ),
  };
  const preset = select([], "", (game) => {
    const kept = Object.entries(choices).filter(([name]) => keptByPresets.includes(name));
    onChange({ game, ...Object.fromEntries(kept) });
  });
  presets.then((names) => {
    fill(
      preset,
      names.map((name) => h("option", { value: name }, sentence(name.replaceAll("-", " ")))),
    );
    preset.value = choices.game ?? names[0];
  });
  const summary = h("span");
  const element = h(
    "details.rules",
    h("summary", h("strong", "Rules "), summary),
    h(
      "div.fields",
      field("Preset", preset),
      field("Pegs", controls.pegs),
      field("Symbols", controls.symbols),
      field(forPlay ? "Lies allowed" : "Lies (1, or 0-2)", controls.lies),
      forPlay && [field("Guesses", controls.max_guesses), field("Won by", controls.ending)],
      h("label.check", controls.repeats, "Symbols may repeat"),
      h("label.check", controls.whites, "Answers have whites"),
    ),
  );

  function show(newChoices, board) {
    choices = newChoices;
    preset.value = choices.game ?? preset.options[0]?.value;
    if (!board) {
      element.open = true;
      return;
    }
    const values = { ...board.rules, ...choicesOf(board.rules) };
    if (forPlay) values.lies = board.rules.lies[1];
    fill(summary, forPlay ? board.description.replace("exactly", "up to") : board.description);
    for (const [name, control] of Object.entries(controls)) {
      control[control.type === "checkbox" ? "checked" : "value"] = values[name] ?? "";
    }
  }

  return { element, show };
}
