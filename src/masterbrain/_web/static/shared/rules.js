// Choosing rules. Choices are a preset and what differs from it; the engine works out the rest.

import { useReply } from "./api.js";
import { Button, fieldsFor, TextField } from "./controls.js";
import { html } from "./preact.js";
import { capital, t } from "./words.js";

const NAMES = ["game", "pegs", "colors", "symbols", "lies", "scoring", "ending"];
const MOST_COLORS = 36;
const asNumber = (text) => (/^\d{1,9}$/.test(text) ? Number(text) : text);

/** The choices that an address's query parameters hold. Any true or false is a yes/no rule. */
export function choicesFrom(parameters) {
  const choices = {};
  for (const [name, text] of parameters) {
    if (name === "pegs" || name === "colors") choices[name] = asNumber(text);
    else if (NAMES.includes(name)) choices[name] = text;
    else if (name !== "text" && /^(true|false)$/.test(text)) choices[name] = text === "true";
  }
  return choices;
}

/** The choices after some changes. An empty value takes a choice back. */
export function amended(choices, changes) {
  const setsSymbols = ["symbols", "colors", "game"].some((name) => name in changes);
  const cleared = setsSymbols && { symbols: "", colors: "" };
  const all = Object.entries({ ...choices, ...cleared, ...changes });
  return Object.fromEntries(all.filter(([, value]) => value !== ""));
}

/** A board's rules as they are typed. */
function valuesOf({ rules }, forPlay) {
  const [fewest, most] = rules.lies;
  const lies = forPlay || fewest === most ? most : `${fewest}-${most}`;
  return { ...rules, symbols: rules.symbols.join(","), colors: rules.symbols.length, lies };
}

/**
 * Fields for the `choices`, each with the `name` of its rule. `board` is the engine's last for them,
 * if any. With `fromRows`, what nobody chose stays blank, and what was assumed is a placeholder.
 */
export function RuleFields({ choices, board, onChange, forPlay, fromRows, keptByPresets = [] }) {
  const presets = useReply("presets").reply ?? [];
  const scorings = useReply("scorings").reply ?? {};
  const usual = useReply("rules", {}).reply;
  const values = board?.switches ? valuesOf(board, forPlay) : {};
  if (fromRows && !board?.are_lies_stated) values.lies = "";
  const shown = { ...values, ...choices };
  const change = (changes) => onChange(amended(choices, changes));

  function choosePreset(game) {
    const kept = Object.entries(choices).filter(([name]) => keptByPresets.includes(name));
    onChange(amended(Object.fromEntries(kept), { game }));
  }

  const typed = (name, label, changesFor, inputmode) => html`
    <${TextField} ...${{ name, label, inputmode }} value=${(fromRows ? choices : shown)[name]}
      placeholder=${fromRows ? values[name] : null} onCommit=${(text) => change(changesFor(text))} />`;
  const { menu, check } = fieldsFor(shown, change);
  const flag = ({ name, label, relevant }) =>
    (relevant || shown[name] === false) && check(name, label, shown[name] ?? true);

  const games = presets.map((name) => [name, t("page-game-name", { name }, name)]);
  if (fromRows) games.unshift(["", t("page-game-from-rows")]);
  const ways = Object.keys(scorings)
    .map((name) => [name, t("page-scoring-name", { name }, name)])
    .filter(([name, text]) => text !== name || name === shown.scoring); // bugs are only ever found
  const endings = Object.entries({ hit: t("page-ending-hit"), name: t("page-ending-name") });
  const symbolsFor = (text) => (/^[2-9]$/.test(text) ? { colors: +text } : { symbols: text });
  const guessesFor = (text) => ({ max_guesses: text === "" ? null : asNumber(text) });
  const colors = /^[1-9]\d$/.test(choices.symbols) && Number(choices.symbols);
  const colorsInstead = () => html`
    <p class="aside">${t("page-two-symbols", { text: colors })}</p>
    <${Button} kind="fix" onClick=${() => change({ colors })}>${t("page-use-colours", { n: colors })}<//>`;
  const meaning = shown.scoring !== "standard" && scorings[shown.scoring];
  return html`
    <div class="fields">
      ${menu("game", t("page-game"), games, { onChange: choosePreset })}
      ${typed("pegs", t("page-pegs"), (text) => ({ pegs: asNumber(text) }), "numeric")}
      ${typed("colors", t("page-colours"), (text) => ({ colors: asNumber(text) }), "numeric")}
      ${typed("symbols", t("page-symbols"), symbolsFor)}
      ${typed("lies", forPlay ? t("page-lies-allowed") : t("page-lies"), (lies) => ({ lies }))}
      ${menu("scoring", t("page-scoring"), ways)}
      ${forPlay && typed("max_guesses", t("page-most-guesses"), guessesFor, "numeric")}
      ${forPlay && menu("ending", t("page-ending"), endings)}
      ${(board?.switches ?? usual?.switches)?.map(flag)}
    </div>
    ${meaning && html`<p class="aside">${capital(meaning)}</p>`}
    ${colors && colors <= MOST_COLORS && colorsInstead()}`;
}
