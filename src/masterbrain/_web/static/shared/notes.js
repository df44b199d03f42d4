// A solver's notes: free `text`, the rows marked as `lies`, and each place and symbol `ruled_out`.

import { Button, Fold, fieldsFor, Grid } from "./controls.js";
import { load, store } from "./memory.js";
import { Peg } from "./pegs.js";
import { html, useEffect, useState } from "./preact.js";
import { t } from "./words.js";

export const NO_NOTES = { text: "", lies: [], ruled_out: [] };
const unstored = new Map(); // without storage, notes still last as long as the page
const read = (key) => unstored.get(key) ?? load("localStorage", key) ?? {};

function write(key, value) {
  if (store("localStorage", key, Object.keys(value).length ? value : null)) unstored.delete(key);
  else unstored.set(key, value);
}

/** Parts of some notes that the browser's tabs share. `change` turns the stored ones into others. */
export function useStoredNotes(name) {
  const key = `masterbrain.notes.${name}`;
  const [, redraw] = useState();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  function change(changed) {
    write(key, changed(read(key)));
    redraw({});
  }
  const note = (parts) => change((now) => ({ ...now, ...parts }));
  return { stored: read(key), change, note, isLasting: !unstored.has(key) };
}

const has = (list, item) => list.some((each) => String(each) === String(item));
const without = (list, item) => list.filter((each) => String(each) !== String(item));
const toggled = (list, item) => (has(list, item) ? without(list, item) : [...list, item]);

/** The mark beside a row; none where the rules allow no lie. */
export function LieMark({ row, board, notes, onChange }) {
  if (!board.rules.lies[1]) return null;
  return html`
    <span class="tools">
      <${Button} kind="chip" aria-label=${t("page-mark-as-lie", { row })}
        aria-pressed=${has(notes.lies, row)}
        onClick=${() => onChange({ lies: toggled(notes.lies, row) })}>
        ${t("page-lie-mark")}
      <//>
    </span>`;
}

/** A fold, which the view's `state` keeps open. */
export function Notes({ board, notes, onChange, state, update, children }) {
  const { pegs, symbols } = board.rules;
  const crossing = (place, symbol) => html`
    <${Button} kind="slot" aria-label=${t("page-rule-out", { symbol, place })}
      aria-pressed=${has(notes.ruled_out, [place, symbol])}
      onClick=${() => onChange({ ruled_out: toggled(notes.ruled_out, [place, symbol]) })}>
      <${Peg} symbol=${symbol} board=${board} />
    <//>`;
  const line = (_, at) => html`
    <span class="number">${at + 1}</span>
    <div>${symbols.map((symbol) => crossing(at + 1, symbol))}</div>`;
  return html`
    <${Fold} title=${t("page-notes")} isOpen=${state.hasNotes}
      onToggle=${(hasNotes) => update({ hasNotes })}>
      <p class="aside">${t("page-cross-out")}</p>
      <${Grid} class="notes" columns=${symbols.length}>${Array.from({ length: pegs }, line)}<//>
      ${fieldsFor(notes, onChange).textarea("text", t("page-jottings"), { rows: 3, maxlength: 20000 })}
      ${children}
    <//>`;
}
