// The rows of the game, what the verdict says of each, and their editor.

import { AnswerEntry, answerFault, feedbackOf } from "../entry/answer.js";
import { CodeEntry, fitted, focusEntry, isComplete } from "../entry/code.js";
import { Button, fieldsFor, onEscape } from "../shared/controls.js";
import { Row, sayAnswer, spelled, symbolsOf } from "../shared/pegs.js";
import { classes, html, useState } from "../shared/preact.js";
import { capital, t } from "../shared/words.js";
import { NEW_ROW, withoutRow, withRow, withRows } from "./state.js";

const CORRECTIONS_SHOWN = 3;

/** What the verdict holds against a row, unless the row has been changed since. */
function suspicionOf(row, { verdict: judged, reading }) {
  const mark = judged?.marks?.find((each) => each.row === row);
  const [was, is] = [judged, reading].map((each) => each?.clues[row - 1]);
  if (!mark || was.guess !== is?.guess || was.feedback !== is.feedback) return null;
  const { suspects, count_text: whole } = judged.verdict;
  const { corrections, count_text: part } = suspects.find((each) => each.row === row);
  return { text: mark.text, corrections, isCertain: part === whole };
}

/** A remark on a suspect row, with a button for each answer that it may have deserved. */
function Remark({ row, suspicion, engine, update, show }) {
  const { reading, verdict } = engine;
  // A lie that is corrected is one lie fewer, or the real secret would no longer fit.
  const [fewest, most] = verdict.are_lies_stated ? verdict.rules.lies : [0, 0];
  const lies = fewest > 0 && { lies: `${fewest - 1}-${most}` };
  function correct(feedback) {
    update((state) => {
      const editor = state.editor.row === row ? NEW_ROW : state.editor;
      const more = { rules: { ...state.rules, ...lies }, editor };
      return withRows(state, withRow(reading, row, { feedback }), more);
    });
    show("verdict");
  }
  const isPlain = suspicion.isCertain && suspicion.corrections.length === 1;
  const others = suspicion.corrections.length - CORRECTIONS_SHOWN;
  const offer = ({ feedback }) => html`
    <${Button} kind="fix" once isOff=${engine.isStale} onClick=${() => correct(feedback)}>
      ${isPlain ? t("page-correct-it") : t("page-change-answer", { answer: sayAnswer(feedback, reading) })}
    <//>`;
  return html`
    <div class="remark">
      <span>${capital(suspicion.text)}</span>
      ${suspicion.corrections.slice(0, CORRECTIONS_SHOWN).map(offer)}
      ${others > 0 && html`<small>${t("page-other-answers", { n: others })}</small>`}
    </div>`;
}

export function Rows(props) {
  const { state, engine, update, show, lit } = props;
  const { reading, isRead } = engine;

  function edit(row) {
    const { guess, feedback } = reading.clues[row - 1];
    const isTrusted = reading.trust.includes(row);
    update({ editor: { row, guess: symbolsOf(guess, reading), answer: feedback, isTrusted } });
    show("editor");
  }

  function remove(row) {
    const edited = state.editor.row;
    const moved = edited > row ? { ...state.editor, row: edited - 1 } : state.editor;
    update(withRows(state, withoutRow(reading, row), { editor: edited === row ? NEW_ROW : moved }));
    if (row === reading.clues.length) show(row > 1 ? "row" : "editor", row - 1);
  }

  function drawn(clue, place) {
    const row = place + 1;
    const suspicion = suspicionOf(row, engine);
    const doubt = suspicion && (suspicion.isCertain ? "wrong" : "doubted");
    const tool = (sign, label, action) => html`
      <${Button} kind="quiet" once isOff=${!isRead} aria-label=${label} title=${label}
        onClick=${() => action(row)}>${sign}<//>`;
    return html`
      <${Row} number=${row} board=${reading} ...${{ clue, lit }}
        kind=${state.editor.row === row ? "in-use" : doubt}>
        <span class="tools">
          ${tool("✎", t("page-edit-row", { row }), edit)}
          ${tool("×", t("page-delete-row", { row }), remove)}
        </span>
        ${doubt === "wrong" && html`<${Remark} ...${props} ...${{ row, suspicion }} />`}
        ${reading.trust.includes(row) && html`<div class="remark trusted">${t("page-trusted")}</div>`}
      <//>`;
  }

  return html`<ol class="rows" aria-busy=${isRead ? null : "true"}>${reading.clues.map(drawn)}</ol>`;
}

export function Editor(props) {
  const { state, engine, update, show } = props;
  const { reading: board, isRead } = engine;
  const { row, guess, answer, isTrusted } = state.editor;
  const [isTooSoon, setTooSoon] = useState(false);
  const suspicion = row && suspicionOf(row, engine);

  function change(changes) {
    setTooSoon(false);
    update((now) => ({ editor: { ...now.editor, ...changes } }));
  }

  function save() {
    setTooSoon(!isComplete(guess, board));
    if (!isRead || !isComplete(guess, board) || answerFault(answer, board)) return;
    const code = spelled(fitted(guess, board), board);
    const clue = { guess: code, feedback: feedbackOf(answer, board) };
    const changed = withRow(board, row ?? board.clues.length + 1, clue, isTrusted);
    const changes = withRows(state, changed, { editor: NEW_ROW });
    update({ ...changes, open: { ...changes.open, editor: true } });
    focusEntry(document.querySelector(".editor"));
    show("headline");
  }

  function cancel() {
    update({ editor: NEW_ROW });
    show("row", row);
  }

  return html`
    <div class=${classes("editor", !row && "adding")} onKeyDown=${row && onEscape(cancel)}>
      ${row && html`<h3>${t("page-edit-row", { row })}</h3>`}
      ${suspicion?.isCertain === false && html`<${Remark} ...${props} ...${{ row, suspicion }} />`}
      <${CodeEntry} board=${board} value=${guess} onEnter=${save}
        onChange=${(code) => change({ guess: code })} />
      <${AnswerEntry} board=${board} value=${answer} onEnter=${save} mayBeFalse
        onChange=${(said) => change({ answer: said })} />
      ${row && fieldsFor(state.editor, change).check("isTrusted", t("page-trust"))}
      <div class="line">
        <${Button} kind="primary" once isOff=${!isRead} onClick=${save}>
          ${row ? t("page-save-row") : t("page-add-row")}
        <//>
        ${row && html`<${Button} onClick=${cancel}>${t("page-cancel")}<//>`}
        <span class="error" role="alert">${isTooSoon && t("page-fill-first")}</span>
      </div>
    </div>`;
}
