// Putting a code or an answer together, by pointer or by keyboard.

import { button, fill, h } from "./dom.js";
import { countsOf, peg, spelled, symbolsOf } from "./pegs.js";

/** Slots and a palette. While any of them has the focus, typing a symbol places it. */
export function codeEntry(board, onEnter) {
  const { pegs, symbols } = board.rules;
  let chosen = Array(pegs).fill("");
  let [cursor, chosenLast, spelling, isPlaced] = [0, "", "", false];
  const slots = chosen.map((_, place) => button("", () => moveTo(place), { kind: "slot" }));

  function moveTo(place) {
    cursor = Math.max(0, Math.min(place, pegs - 1));
    slots.forEach((slot, each) => {
      fill(slot, peg(chosen[each], board));
      slot.ariaLabel = `Position ${each + 1}: ${chosen[each] || "empty"}`;
      slot.ariaCurrent = each === cursor ? "true" : null;
    });
  }

  function put(symbol, typed = "") {
    [chosenLast, spelling, isPlaced] = [symbol, typed, typed !== ""];
    chosen[cursor] = symbol;
    moveTo(cursor + 1);
  }

  function erase() {
    if (!chosen[cursor]) moveTo(cursor - 1);
    chosen[cursor] = "";
    moveTo(cursor);
  }

  /** A name is placed as soon as its first letters single it out; the rest of it may follow. */
  function type(key) {
    const starting = (start) => symbols.filter((symbol) => symbol.toLowerCase().startsWith(start));
    const goesOn = (isPlaced ? [chosenLast] : symbols).some((symbol) =>
      symbol.toLowerCase().startsWith(spelling + key),
    );
    [spelling, isPlaced] = goesOn ? [spelling + key, isPlaced] : [key, false];
    const matches = starting(spelling);
    if (!isPlaced && matches.length === 1) put(matches[0], spelling);
    return matches.length > 0;
  }

  function endName() {
    const whole = symbols.find((symbol) => symbol.toLowerCase() === spelling);
    if (whole && !isPlaced) put(whole);
    [spelling, isPlaced] = ["", false];
  }

  function onkeydown(event) {
    const key = event.key.toLowerCase();
    const isOnSlot = slots.includes(event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || key === "shift") return;
    if (key.length > 1 || key === " " || key === ",") endName();
    if (key === "backspace") erase();
    else if (key === "arrowleft") moveTo(cursor - 1);
    else if (key === "arrowright") moveTo(cursor + 1);
    else if (key === "enter" && isOnSlot) onEnter();
    else if (key.length > 1 || !type(key)) return;
    if (key !== "enter") slots[cursor].focus();
    event.preventDefault();
  }

  const palette = symbols.map((symbol) =>
    button(peg(symbol, board), () => put(symbol), { kind: "slot", "aria-label": `Peg ${symbol}` }),
  );
  const eraser = button("⌫", erase, { kind: "quiet", "aria-label": "Erase a peg" });
  moveTo(0);
  return {
    element: h(
      "div.entry",
      { role: "group", "aria-label": "Code: type its symbols, or pick them", onkeydown },
      h("div.slots", slots, eraser),
      h("div.palette", palette),
    ),
    focus: () => slots[cursor].focus({ preventScroll: true }),
    get() {
      if (chosen.includes("")) throw new Error(`fill all ${pegs} positions first`);
      return spelled(chosen, board);
    },
    set(text) {
      const given = text ? symbolsOf(text, board) : [];
      chosen = chosen.map((_, place) => (symbols.includes(given[place]) ? given[place] : ""));
      moveTo(0);
    },
  };
}

function numberChoice(legend, kind, most) {
  const radios = Array.from({ length: most + 1 }, (_, value) =>
    h("input", { type: "radio", name: kind, value, "aria-label": `${value} ${kind}` }),
  );
  const labels = radios.map((radio) => h("label", radio, h("span", radio.value)));
  return {
    element: h("fieldset.choice", h("legend", h(`i.${kind}`), legend), labels),
    get: () => radios.findIndex((radio) => radio.checked),
    set(value) {
      radios[Math.min(value, most)].checked = true;
    },
  };
}

export function answerEntry(board, onEnter, { mayBeFalse = false } = {}) {
  const { pegs, whites } = board.rules;
  const black = numberChoice("Black: right place", "black", pegs);
  const white = numberChoice("White: wrong place", "white", pegs);
  const isFalse = h("input", { type: "checkbox" });
  const onkeydown = (event) => event.key === "Enter" && onEnter();
  const counted = () => (whites ? `${black.get()}b ${white.get()}w` : `${black.get()}b`);

  function set(feedback) {
    isFalse.checked = mayBeFalse && feedback === "?";
    const counts = countsOf(feedback) ?? [0, 0];
    black.set(counts[0]);
    white.set(counts[1]);
  }

  set("");
  return {
    element: h(
      "div.answer-entry",
      { onkeydown },
      black.element,
      whites && white.element,
      mayBeFalse && h("label.check", isFalse, "Known to be false (?)"),
    ),
    get: () => (isFalse.checked ? "?" : counted()),
    set,
  };
}
