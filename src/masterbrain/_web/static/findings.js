// What the server found for some clues: the count, the heat map, the secrets and the next guess.

import { button, h, sentence } from "./dom.js";
import { counted, grouped, percent, rowsNamed, share } from "./numbers.js";
import { code, peg } from "./pegs.js";

function withButton({ text, fixes: [fix] }, setLies) {
  const [fewest, most] = fix.changes.lies;
  const label = most ? `Allow up to ${counted(String(most), "lie")}` : "Allow no lies";
  return h("p.notice", text, " ", button(label, () => setLies(`${fewest}-${most}`)));
}

export function headline(solution, setLies) {
  const count = solution.count_text;
  return [
    solution.warning && withButton(solution.findings[0], setLies),
    h("p.total", h("strong", grouped(count)), count === "1" ? " secret fits" : " secrets fit"),
    solution.advice && withButton(solution.findings.at(-1), setLies),
    solution.fits_all_text !== "0" &&
      !solution.warning &&
      solution.fits_all_text !== count &&
      h("p.aside", `With every row true: ${grouped(solution.fits_all_text)}.`),
  ];
}

export function partialHeadline({ at_least_text: least, secrets }, board) {
  return [
    h("p.total", "At least ", h("strong", grouped(least))),
    h(
      "div.secrets",
      secrets.slice(0, 6).map((secret) => code(secret, board, "small")),
    ),
  ];
}

/** A row's share of the suspicion, and its likeliest corrections. */
export function suspicion(suspect, whole, apply) {
  const buttons = suspect.corrections.slice(0, 3).map(({ feedback, count_text }) =>
    button(feedback, () => apply(feedback), {
      kind: "chip",
      title: `True for ${counted(count_text, "secret")}`,
      "aria-label": `Correct row ${suspect.row} to ${feedback}`,
    }),
  );
  return h(
    "div.suspicion",
    h("span.meter", { "--share": share(suspect.count_text, whole) }),
    h("span", h("strong", percent(suspect.count_text, whole)), " false"),
    h("span.corrections", "Make it", buttons),
  );
}

export function heatMap({ positions, count_text: whole }, board) {
  if (!positions) return h("p.aside", "There are too many secrets for a map of positions.");
  const cell = (held, symbol) => {
    const count = held.find((each) => each.symbol === symbol)?.count_text ?? "0";
    const attributes = {
      "--heat": Math.sqrt(share(count, whole)),
      title: counted(count, "secret"),
    };
    return h("td", attributes, count === "0" ? "–" : percent(count, whole));
  };
  const { symbols } = board.rules;
  return h(
    "div.scroll",
    { tabindex: 0, role: "region", "aria-label": "Symbols by position" },
    h(
      "table.heat",
      h(
        "tr",
        h("th", "Pos."),
        symbols.map((symbol) => h("th", { scope: "col" }, peg(symbol, board))),
      ),
      positions.map((held, place) =>
        h(
          "tr",
          h("th", { scope: "row" }, place + 1),
          symbols.map((symbol) => cell(held, symbol)),
        ),
      ),
    ),
  );
}

export function secretsByFalseRow({ secrets, false_rows: falseRows, truncated }, board) {
  const groups = Map.groupBy(secrets, (_, place) => falseRows[place].join());
  const order = new Intl.Collator("en", { numeric: true }).compare;
  const title = (rows) =>
    rows ? `${sentence(rowsNamed(rows.split(",")))} false` : "Every row true";
  return [
    [...groups.keys()].sort(order).map((rows) => [
      h("h3", title(rows)),
      h(
        "div.secrets",
        groups.get(rows).map((secret) => code(secret, board, "small")),
      ),
    ]),
    truncated && h("p.aside", `These are the first ${secrets.length}.`),
  ];
}

export function advice(hint, board, use) {
  if (!hint.guess) return null;
  return h(
    "div.advice",
    h("h3", hint.secret ? "The secret" : "Best next guess"),
    h("div.line", code(hint.guess, board), use && button("Use it", () => use(hint.guess))),
    hint.reason && h("p.aside", hint.reason),
    hint.sampled && h("p.aside", "The board is large, so this comes from samples."),
  );
}
