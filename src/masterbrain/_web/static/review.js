// The review of a finished game.

import { card, h } from "./dom.js";
import { grouped } from "./numbers.js";
import { code } from "./pegs.js";

const [WIDTH, HEIGHT, MARGIN] = [400, 190, 30];

const signed = (bits) => `${bits > 0 ? "+" : ""}${bits.toFixed(1)}`;
const short = (digits) => (digits.length > 7 ? Number(digits).toExponential(0) : grouped(digits));

/** On a logarithmic scale, where equal drops are equal information. */
function chart(moves) {
  const counts = [moves[0].before_text, ...moves.map((move) => move.after_text)];
  const height = (count) => Math.log(Number(count) || 1) / (Math.log(Number(counts[0])) || 1);
  const points = counts.map((count, move) => ({
    count,
    x: MARGIN + (move / moves.length) * (WIDTH - 2 * MARGIN),
    y: HEIGHT - MARGIN - height(count) * (HEIGHT - 2 * MARGIN),
  }));
  const labelEvery = Math.ceil(points.length / 11);
  return h(
    "svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Secrets remaining: ${counts.join(", ")}`,
    },
    h("line", { x1: MARGIN, x2: WIDTH - MARGIN, y1: HEIGHT - MARGIN, y2: HEIGHT - MARGIN }),
    h("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    points.map(({ count, x, y }, move) => [
      h("circle", { cx: x, cy: y, r: 4 }),
      move % labelEvery === 0 && [
        h("text", { x, y: y - 11 }, short(count)),
        h("text.axis", { x, y: HEIGHT - 8 }, move || "Start"),
      ],
    ]),
  );
}

export function reviewCard(review, board) {
  const line = (move) =>
    h(
      "tr",
      h("th", { scope: "row" }, move.move),
      h("td", code(move.guess, board, "small")),
      h("td", code(move.best, board, "small")),
      h("td", `${Math.round(100 * move.skill)}%`),
      h("td", move.luck === null ? "" : signed(move.luck)),
    );
  const pinned = ({ row, pinned_at: move }) =>
    h(
      "p",
      move
        ? `The lie in row ${row} could first be pinned down at move ${move}.`
        : `The rows never proved the lie in row ${row}.`,
    );
  const headings = ["#", "Played", "Best", "Skill", "Luck"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return card(
    "Review",
    h(
      "p.total",
      h("strong", `${Math.round(100 * review.skill)}%`),
      ` skill, and ${signed(review.luck)} bits of luck`,
    ),
    h("h3", "Secrets remaining after each move"),
    chart(review.moves),
    h("div.scroll", h("table.moves", h("tr", headings), review.moves.map(line))),
    review.lies.map(pinned),
    h(
      "p.aside",
      "Skill is the information to expect from a guess, against the best guess. Luck is how much more the answer gave.",
    ),
    review.moves.some((move) => move.sampled) &&
      h("p.aside", "The board is large, so these figures come from samples."),
  );
}
