// The Solve view: rows on the left, what follows from them on the right.

import { newestOnly } from "./api.js";
import { button, card, debounced, errorLine, field, fill, h } from "./dom.js";
import { answerEntry, codeEntry } from "./entry.js";
import {
  advice,
  headline,
  heatMap,
  partialHeadline,
  secretsByFalseRow,
  suspicion,
} from "./findings.js";
import { row } from "./pegs.js";
import { choicesFrom, choicesOf, rulesForm } from "./rules.js";

const SECRETS_SHOWN = 36;
const EXAMPLE = ["6172 3b 0w", "6162 2b 1w", "3617 0b 3w"];

const lineOf = ({ guess, feedback }) => `${guess} ${feedback}`;

function clueFrom(line) {
  const [guess, feedback = ""] = line.split(/ (.*)/);
  return { guess, feedback };
}

export function solveView({ parameters, remember, signal }) {
  let choices = { lies: "0-1", ...choicesFrom(parameters) };
  let clues = parameters.getAll("row").map(clueFrom);
  let board, guessEntry, feedbackEntry, findings;
  let [editing, isUnread] = [null, false];

  const [error, pasteError] = [errorLine(), errorLine()];
  const [rows, editor, readAs] = [h("ol.rows"), h("div.editor"), h("p.aside")];
  const [summary, next, details] = [h("div", { role: "status" }), h("div"), h("div.stack")];
  const tally = h("p.tally", { "aria-hidden": "true" });
  const results = h("div.stack.results", card("", summary, next), details);
  const rules = rulesForm((chosen) => change({ chosen }), { keptByPresets: ["lies"] });
  const solving = newestOnly(signal, showFailure);
  const reading = newestOnly(signal, pasteError.show);
  const text = h("textarea", {
    rows: 4,
    spellcheck: "false",
    placeholder: "6172 3b 0w\n6162: 2 bulls, 1 cow\n3617 0A3B",
    oninput: debounced(readText),
  });

  function change({ chosen = choices, changed = clues, isTyped = false }) {
    const hasNewRules = chosen !== choices;
    if (editing !== null) guessEntry.set();
    [choices, clues, editing, findings] = [chosen, changed, null, null];
    if (isUnread) {
      if (hasNewRules) readText(); // the text is the user's only copy, and may fit these rules
    } else if (!isTyped) {
      reading(() => pasteError.show());
      text.value = clues.map(lineOf).join("\n");
      fill(readAs);
    }
    remember(
      new URLSearchParams([
        ...Object.entries(choices),
        ...clues.map((clue) => ["row", lineOf(clue)]),
      ]),
    );
    results.ariaBusy = "true";
    if (board) showRows();
    solving(solve);
  }

  function readText() {
    isUnread = true;
    reading(async (ask) => {
      const reply = await ask("read", { text: text.value, rules: choices });
      isUnread = false;
      pasteError.show();
      fill(readAs, reply.clues.length > 0 && `Read: ${reply.read_as.join("; ")}.`);
      const chosen = reply.description === board?.description ? choices : choicesOf(reply.rules);
      change({ chosen, changed: reply.clues, isTyped: true });
    });
  }

  async function solve(ask) {
    const question = { rules: choices, clues };
    setBoard(await ask("rules", { rules: choices }));
    const solution = await ask("solve", { ...question, limit: SECRETS_SHOWN });
    findings = solution.nearest ?? solution;
    error.show();
    setBoard(solution);
    fill(
      summary,
      headline(solution, (lies) => change({ chosen: { ...choices, lies } })),
    );
    fill(tally, summary.querySelector(".total").textContent);
    fill(next);
    fill(
      details,
      clues.length > 0 &&
        findings.count > 1 &&
        card("Where each symbol may be", heatMap(findings, board)),
      clues.length > 0 &&
        findings.count > 0 &&
        card(
          solution.nearest ? "The nearest secrets" : "Secrets",
          secretsByFalseRow(findings, board),
        ),
    );
    results.ariaBusy = null;
    // Solving ignores how a game ends, so the hint must not take an all-black row for a win.
    const hint = await ask("hint", { ...question, rules: { ...choices, ending: "name" } });
    fill(next, advice(hint, board, !hint.secret && guessEntry.set));
  }

  function showFailure(failure) {
    error.show(failure);
    if (!results.ariaBusy) return;
    rules.show(choices, null);
    const isPartial = failure.reply?.at_least > 0;
    fill(summary, isPartial ? partialHeadline(failure.reply, board) : h("p.aside", "No result."));
    for (const part of [tally, next, details]) fill(part);
    results.ariaBusy = null;
  }

  function setBoard(newBoard) {
    const shape = ({ rules: { symbols, pegs, whites } }) => JSON.stringify([symbols, pegs, whites]);
    if (!board || shape(board) !== shape(newBoard)) {
      [guessEntry, feedbackEntry] = [
        codeEntry(newBoard, submit),
        answerEntry(newBoard, submit, { mayBeFalse: true }),
      ];
    }
    board = newBoard;
    rules.show(choices, board);
    showRows();
  }

  function showRows() {
    fill(rows, clues.map(editableRow));
    const example = () => change({ chosen: { lies: "0-1" }, changed: EXAMPLE.map(clueFrom) });
    fill(
      editor,
      h("h3", editing === null ? `Row ${clues.length + 1}` : `Edit row ${editing + 1}`),
      guessEntry.element,
      feedbackEntry.element,
      h(
        "div.line",
        button(editing === null ? "Add row" : "Save row", submit, { kind: "primary" }),
        editing !== null && button("Cancel", () => edit(null)),
        clues.length
          ? button("Clear all", () => change({ changed: [] }))
          : button("Try an example", example),
      ),
    );
  }

  function editableRow(clue, place) {
    const suspect = findings?.suspects.find((each) => each.row === place + 1);
    const correct = (feedback) => change({ changed: clues.with(place, { ...clue, feedback }) });
    const remove = () => change({ changed: clues.toSpliced(place, 1) });
    return row(
      place + 1,
      clue,
      board,
      h(
        "span.tools",
        button("✎", () => edit(place), { kind: "quiet", "aria-label": `Edit row ${place + 1}` }),
        button("×", remove, { kind: "quiet", "aria-label": `Delete row ${place + 1}` }),
      ),
      suspect && suspicion(suspect, findings.count_text, correct),
    );
  }

  function edit(place) {
    editing = place;
    guessEntry.set(clues[place]?.guess);
    feedbackEntry.set(clues[place]?.feedback);
    showRows();
    editor.scrollIntoView({ block: "nearest" });
    guessEntry.focus();
  }

  function submit() {
    try {
      const clue = { guess: guessEntry.get(), feedback: feedbackEntry.get() };
      change({ changed: editing === null ? [...clues, clue] : clues.with(editing, clue) });
      edit(null);
    } catch (failure) {
      error.show(failure);
    }
  }

  change({});
  return h(
    "div.columns",
    h(
      "div.stack",
      card("Your game", rules.element, rows, tally, error, editor),
      card("", field("Or paste it, written any way", text), readAs, pasteError),
    ),
    results,
  );
}
