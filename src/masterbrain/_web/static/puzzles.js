// The Puzzles view: one to solve on the screen, or a sheet of them to print.

import { newestOnly } from "./api.js";
import { button, card, errorLine, field, fill, h, select } from "./dom.js";
import { codeEntry } from "./entry.js";
import { notesOn } from "./notes.js";
import { rowsNamed } from "./numbers.js";
import { code, holes, row } from "./pegs.js";
import { choicesFrom, rulesForm } from "./rules.js";

const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
const PUZZLES_ON_A_SHEET = 4;

function solutionLines({ solution, ...board }) {
  const lies = solution.lies.map((lie) => `Row ${lie.row} should have said ${lie.truth}. `);
  return h("div.line", code(solution.secret, board), h("span", lies));
}

function sheetOf(puzzles) {
  const title = (puzzle) => h("h3", `Puzzle ${puzzle.seed} (${puzzle.difficulty})`);
  const posed = (puzzle) =>
    h(
      "div",
      title(puzzle),
      h(
        "ol.rows",
        puzzle.clues.map((clue, place) => row(place + 1, clue, puzzle)),
      ),
      h("div.line", "Answer", holes(puzzle)),
    );
  return [
    card(
      "Masterbrain puzzles",
      h(
        "p",
        `Find the code: ${puzzles[0].description}. A black key (b) marks a peg in the right place, a white key (w) a peg that belongs elsewhere.`,
      ),
      h("div.posed", puzzles.map(posed)),
    ),
    h(
      "section.card.answers",
      h("h2", "Answers"),
      puzzles.map((puzzle) => [title(puzzle), solutionLines(puzzle)]),
    ),
  ];
}

export function puzzlesView({ parameters, remember, signal }) {
  let which = {
    rules: choicesFrom(parameters),
    difficulty: parameters.get("difficulty") ?? "medium",
    seed: parameters.has("seed") ? Number(parameters.get("seed")) : null,
  };
  const error = errorLine();
  const [posed, notes, sheet] = [h("div"), h("div"), h("div.sheet.stack")];
  const verdict = h("div", { role: "status" });
  const asking = newestOnly(signal, error.show);
  const setting = newestOnly(signal, (failure) => {
    fill(posed);
    error.show(failure);
  });
  const rules = rulesForm((chosen) => change({ rules: chosen }));
  const seed = h("input", {
    type: "number",
    min: 0,
    onchange: () => change({ seed: seed.value === "" ? null : Number(seed.value) }),
  });

  function change(changes) {
    which = { ...which, ...changes };
    asking(() => [posed, notes, verdict, sheet].map((part) => fill(part)));
    setting(async (ask) => {
      rules.show(which.rules, await ask("rules", { rules: which.rules }));
      fill(posed, h("p.aside", { role: "status" }, "Setting a puzzle…"));
      const puzzle = await ask("puzzles", which);
      which.seed = seed.value = puzzle.seed;
      remember(
        new URLSearchParams({ ...which.rules, difficulty: which.difficulty, seed: which.seed }),
      );
      error.show();
      show(puzzle);
    });
  }

  function show(puzzle) {
    const jotter = notesOn(puzzle);
    const entry = codeEntry(puzzle, () => check(entry));
    const clueRow = (clue, place) =>
      row(
        place + 1,
        clue,
        puzzle,
        puzzle.rules.lies[1] > 0 && h("span.tools", jotter.lieMark(place + 1)),
        h("p.aside.sentence", clue.sentence),
      );
    const reveal = () =>
      asking(async (ask) =>
        fill(verdict, solutionLines(await ask("puzzles", { ...which, solution: true }))),
      );
    fill(notes, jotter.element);
    fill(
      posed,
      h("ol.rows", puzzle.clues.map(clueRow)),
      h(
        "div.editor",
        h("h3", "Your answer"),
        entry.element,
        h(
          "div.line",
          button("Check", () => check(entry), { kind: "primary" }),
          button("Show the answer", reveal),
        ),
      ),
    );
  }

  function check(entry) {
    fill(verdict);
    asking(async (ask) => {
      const { is_secret: isSecret, false_rows: rows } = await ask("puzzles/check", {
        ...which,
        code: entry.get(),
      });
      const effect = rows.length ? `makes ${rowsNamed(rows)} false` : "makes no row false";
      error.show();
      fill(
        verdict,
        h(
          `p.notice.${isSecret ? "solved" : ""}`,
          `${isSecret ? "Solved!" : "Not yet."} That code ${effect}.`,
        ),
      );
    });
  }

  function makeSheet() {
    asking(async (ask) => {
      const puzzles = [];
      for (let n = 0; n < PUZZLES_ON_A_SHEET; n++) {
        puzzles.push(await ask("puzzles", { ...which, seed: which.seed + n, solution: true }));
      }
      fill(sheet, sheetOf(puzzles));
      print();
    });
  }

  change({});
  const options = card(
    "Choose a puzzle",
    h(
      "div.fields",
      field("Seed", seed),
      field(
        "Difficulty",
        select(LEVELS, which.difficulty, (difficulty) => change({ difficulty })),
      ),
    ),
    h(
      "div.line",
      button("New puzzle", () => change({ seed: null })),
      button(`Print ${PUZZLES_ON_A_SHEET} puzzles`, makeSheet),
    ),
  );
  return [
    h(
      "div.columns",
      card("Find the one code that fits", rules.element, posed, error, verdict),
      h("div.stack", notes, options),
    ),
    sheet,
  ];
}
