// Drawing codes and answers. A `board` is any reply that has `rules`, `colors` and `voice`, and it
// may have a `palette` with more pegs to pick from.

import { classes, html } from "./preact.js";
import { capital, t } from "./words.js";

const isName = (symbol) => [...symbol].length > 1;
const hasNames = (board) => board.rules.symbols.some(isName);

export const symbolsOf = (code, board) => (hasNames(board) ? code.split(",") : [...code]);
export const spelled = (symbols, board) => symbols.join(hasNames(board) ? "," : "");

/** [black, white] from the engine's "1b 2w" or "1b"; null from "?". */
export function countsOf(feedback) {
  const match = /^(\d+)b(?: (\d+)w)?$/.exec(feedback);
  return match && [Number(match[1]), Number(match[2] ?? 0)];
}

/** An answer in the words of the game, such as "1 bull and 2 cows". */
export function sayAnswer(feedback, { rules, voice, counts_pegs: countsPegs }) {
  if (!countsOf(feedback)) return t("false-answer");
  const [black, white] = countsOf(feedback);
  if (!countsPegs) return t("two-numbers", { first: black, second: white });
  const [blacks, whites] = [t("blacks", { n: black }, voice), t("whites", { n: white }, voice)];
  if (black && white) return t("blacks-and-whites", { blacks, whites });
  if (black || white) return black ? blacks : whites;
  return rules.whites ? t("no-pegs", {}, voice) : t("no-blacks", {}, voice);
}

/** The letters that single out a name, so that its peg is as small as any other. */
function shortened(name, symbols) {
  if (!/^\p{L}{3,}$/u.test(name)) return name;
  const others = symbols.filter((symbol) => symbol !== name).map((x) => x.toLowerCase());
  const starts = [...name].map((_, at, letters) => letters.slice(0, at + 1).join(""));
  const isOwn = (start) => !others.some((other) => other.startsWith(start.toLowerCase()));
  return capital(starts.find(isOwn) ?? name);
}

/** Every peg shows its symbol, so colour is never needed. One with no colour is a hole. */
export function Peg({ symbol, board: { palette, rules, colors }, kind, inFull }) {
  const color =
    palette?.colors[palette.symbols.indexOf(symbol)] ?? colors[rules.symbols.indexOf(symbol)];
  const paint = color && { "--fill": color.fill, "--ink": color.ink };
  const text = inFull ? symbol : shortened(symbol, (palette ?? rules).symbols);
  const names = classes("peg", !color && "hole", isName(text) && "named", kind);
  const title = text === symbol ? null : symbol;
  return html`<span class=${names} style=${paint} title=${title}>${text}</span>`;
}

/** A spelled `code`, or a list of symbols in which "" is a hole. */
export function Code({ code, board, kind, kindOf }) {
  const symbols = Array.isArray(code) ? code : symbolsOf(code, board);
  const spoken = symbols.map((symbol) => symbol || "?").join(" ");
  const peg = (symbol) => html`<${Peg} symbol=${symbol} board=${board} kind=${kindOf?.(symbol)} />`;
  return html`
    <span class=${classes("code", kind)} role="img" aria-label=${spoken}>${symbols.map(peg)}</span>`;
}

/** Small pegs in a game that has them, and else words. */
export function Answer({ feedback, board }) {
  const [counts, words] = [countsOf(feedback), sayAnswer(feedback, board)];
  if (!counts || board.voice !== "pegs" || !board.counts_pegs) {
    return html`<span class="answer">${words}</span>`;
  }
  const [black, white] = counts;
  const keys = Array.from({ length: Math.max(board.rules.pegs, black + white) }, (_, place) => {
    return html`<i class=${place < black ? "black" : place < black + white ? "white" : null} />`;
  });
  const style = { "--columns": Math.min(8, Math.ceil(keys.length / 2)) };
  return html`
    <span class="answer keys" role="img" aria-label=${words} title=${words} style=${style}>
      ${keys}
    </span>`;
}

/**
 * A guess and its answer, for an `ol.rows`. `lit` has the `rows` and `symbols` that a step of an
 * explanation uses, and the symbols that are `out`.
 */
export function Row({ number, clue, board, lit, kind, children }) {
  const isCited = lit?.rows.includes(number);
  const isWhole = isCited && !symbolsOf(clue.guess, board).some((x) => lit.symbols.includes(x));
  function kindOf(symbol) {
    if (isCited && lit.symbols.includes(symbol)) return "lit";
    return lit?.out?.includes(symbol) ? "out" : isWhole && "lit";
  }
  return html`
    <li class=${classes("row", isCited && "in-use", kind)}>
      <span class="number">${number}</span>
      <${Code} code=${clue.guess} board=${board} kindOf=${kindOf} />
      ${clue.feedback && html`<${Answer} feedback=${clue.feedback} board=${board} />`}
      ${children}
    </li>`;
}

/** A spelled code as it stands in a sentence. */
export const sayCode = (code) => t("code", { pegs: code.split(",") });
