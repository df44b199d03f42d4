// The empty board on which a game is tapped in. The page draws it by itself, so that rows can be
// tapped while the engine loads; a test holds its colours to the engine's.

import { Palette } from "../entry/code.js";
import { Choice } from "../shared/controls.js";
import { html } from "../shared/preact.js";
import { t } from "../shared/words.js";

const [DIGITS, COLOURS] = ["0123456789", "RBGYPOWKCM"];
const FILLS = {
  [COLOURS]: "#d7302f #2563d9 #18803c #f5d327 #8e44c9 #f58a1f #f7f7f2 #24262b #3cc8dc #c4268f",
  [DIGITS]: "#d7302f #2563d9 #18803c #f5d327 #8e44c9 #f58a1f #3cc8dc #f79ac8 #84542b #9aa0a6",
};
const PALE = "YOWC35679";

export const BLANKS = {
  colours: { name: "colours", pegs: 4, symbols: "RBGYPO" },
  digits: { name: "digits", pegs: 4, symbols: DIGITS },
  lock: { name: "lock", pegs: 3, symbols: DIGITS },
};

function colorOf(symbol) {
  const all = DIGITS.includes(symbol) ? DIGITS : COLOURS;
  const fill = FILLS[all].split(" ")[all.indexOf(symbol)];
  return { fill, ink: PALE.includes(symbol) ? "#000000" : "#ffffff" };
}

/** What the engine would say of that board with no rows, as far as drawing it needs. */
export function readingOf({ name, pegs, symbols }) {
  return {
    rules: { pegs, symbols: [...symbols], whites: true },
    colors: [...symbols].map(colorOf),
    voice: name === "colours" ? "pegs" : "lock",
    symbol_kind: name === "colours" ? name : "digits",
    counts_pegs: true,
    clues: [],
    trust: [],
  };
}

export function KindChoice({ value, onChange }) {
  const options = [
    ["colours", t("page-board-colours")],
    ["digits", t("page-board-digits")],
    ["lock", t("page-board-lock")],
  ];
  return html`
    <${Choice} legend=${t("page-tap-rows")} ...${{ options, value }}
      onChange=${(name) => name !== value && onChange(BLANKS[name])} />`;
}

export function PegsChoice({ blank, onChange }) {
  const options = [3, 4, 5, 6].map((pegs) => [pegs, pegs, t("page-so-many-pegs", { n: pegs })]);
  return html`
    <${Choice} legend=${t("page-pegs")} options=${options} value=${blank.pegs}
      onChange=${(pegs) => onChange({ ...blank, pegs })} />`;
}

/** A peg for each colour that a real board may have, to switch it on or off. */
export function ColoursChoice({ blank, onChange }) {
  const has = (symbol) => blank.symbols.includes(symbol);
  function toggle(symbol) {
    const symbols = [...COLOURS].filter((each) => has(each) !== (each === symbol)).join("");
    if (symbols.length > 1) onChange({ ...blank, symbols });
  }
  const about = (symbol) => ({
    "aria-label": t("page-board-has", { symbol }),
    "aria-pressed": has(symbol),
    onClick: () => toggle(symbol),
  });
  return html`
    <div class="colours">
      <p class="aside">${t("page-board-which-colours")}</p>
      <${Palette} board=${readingOf({ ...blank, symbols: COLOURS })} about=${about} />
    </div>`;
}
