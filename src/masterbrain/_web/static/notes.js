// A solver's notes on one puzzle, kept in this browser.

import { button, card, field, h } from "./dom.js";
import { peg } from "./pegs.js";

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

export function notesOn(puzzle) {
  const key = `notes ${puzzle.description} ${puzzle.difficulty} ${puzzle.seed}`;
  const notes = stored(key);

  function write(name, value) {
    notes[name] = value;
    try {
      localStorage.setItem(key, JSON.stringify(notes));
    } catch {
      // Without storage the notes still last as long as the page.
    }
  }

  function toggle(content, label, kind) {
    const flip = () => {
      write(label, !notes[label]);
      control.ariaPressed = String(notes[label]);
    };
    const control = button(content, flip, {
      kind,
      "aria-label": label,
      "aria-pressed": String(Boolean(notes[label])),
    });
    return control;
  }

  const crossings = Array.from({ length: puzzle.rules.pegs }, (_, place) =>
    h(
      "div.palette",
      h("span.number", place + 1),
      puzzle.rules.symbols.map((symbol) =>
        toggle(peg(symbol, puzzle), `Rule out ${symbol} at position ${place + 1}`, "slot"),
      ),
    ),
  );
  const jottings = h(
    "textarea",
    { rows: 3, oninput: ({ target }) => write("text", target.value) },
    notes.text,
  );
  return {
    element: card(
      "Notes",
      h("p.aside", "Cross out what each position cannot hold."),
      h("div.notes", crossings),
      field("Jottings", jottings),
    ),
    lieMark: (row) => toggle("Lie?", `Mark row ${row} as a lie`, "chip"),
  };
}
