// A pasted game with gaps: every guess as it was found, and a tap to say what each answer was.

import { Button, Fixes, TextField } from "../shared/controls.js";
import { Answer, Code, sayAnswer, sayCode } from "../shared/pegs.js";
import { classes, html, useState } from "../shared/preact.js";
import { t } from "../shared/words.js";
import { numbered, withoutRow, withRows } from "./state.js";

const isGap = (row) => !row.isLeftOut && (row.guess === null || row.feedback === null);

/** The state's `fills` has what was put into each row, by the row's index. */
export function Draft({ state, engine, update, show, onFix }) {
  const { draft, draft_sheet: board, fixes } = engine.error.reply;
  const [chosen, choose] = useState(null);
  const filledIn = (fills) => draft.map((row, at) => ({ ...row, ...fills[at], at }));
  const rows = filledIn(state.fills);

  function fill(changes) {
    const fills = { ...state.fills };
    for (const [at, change] of changes) fills[at] = { ...fills[at], ...change };
    const filled = filledIn(fills);
    choose(null);
    update({ fills });
    if (filled.some(isGap)) return show("gap");
    const clues = filled.map(({ guess, feedback }) => ({ guess, feedback }));
    const leftOut = filled.filter((row) => row.isLeftOut);
    const without = (rest, row) => withoutRow(rest, row.at + 1);
    update(withRows(state, leftOut.reduceRight(without, numbered({ ...board, clues }))));
    show("verdict");
  }

  /** Each choice gives the answers of some rows, by index, and is shown as that of row `at`. */
  function chips(at, choices) {
    const take = (choice) => fill(Object.entries(choice).map(([x, feedback]) => [x, { feedback }]));
    const chip = (choice) => html`
      <${Button} kind="chip" once onClick=${() => take(choice)}>
        ${choice[at] === "?" ? t("page-known-false") : sayAnswer(choice[at], board)}
      <//>`;
    return html`<div class="chips">${choices.map(chip)}</div>`;
  }

  function question({ row, choices }) {
    const others = Object.keys(choices[0]).length - 1;
    return html`
      <div class="asking">
        <p><strong>${t("page-what-answer-means", { text: rows[row].answer })}</strong></p>
        ${chips(row, choices)}
        ${others > 0 && html`<p class="aside">${t("page-fills-others", { n: others })}</p>`}
      </div>`;
  }

  /** An answer also fills every other unread row that has the same words. */
  function answersFor({ at, answer }) {
    const isAlike = (row) => row.at === at || (isUnread(row) && answer && row.answer === answer);
    const all = (feedback) => rows.filter(isAlike).map((row) => [row.at, feedback]);
    return [...board.answers, "?"].map((feedback) => Object.fromEntries(all(feedback)));
  }

  const isUnread = (row) => draft[row.at].feedback === null;
  const kept = rows.filter((row) => !row.isLeftOut);
  const isAsked = ({ row }) => isGap(rows[row]) && !rows[row].feedback;
  const asked = chosen === null && board.questions.find(isAsked);
  const open = chosen ?? (!asked && kept.find((row) => row.feedback === null)?.at);

  function drawn(row, place) {
    const written = row.guess === null ? row.text : row.answer;
    const guess =
      row.guess === null
        ? html`<${TextField} label=${t("page-guess-of-row", { row: place + 1 })} value=${row.written}
            onCommit=${(text) => text && fill([[row.at, { guess: text }]])} />`
        : html`<${Code} code=${row.guess} board=${board} />`;
    const answer = row.feedback && html`<${Answer} feedback=${row.feedback} board=${board} />`;
    const opener = html`
      <${Button} kind="chip" aria-expanded=${row.at === open} onClick=${() => choose(row.at)}>
        ${answer ?? t("page-fill-in")}
      <//>`;
    const correction = html`
      <${Button} kind="fix" once onClick=${() => fill([[row.at, { guess: row.meant }]])}>
        ${t("page-change-answer", { answer: row.meant && sayCode(row.meant) })}
      <//>`;
    const remark = html`
      <div class="remark">
        <span>
          ${written ? t("page-unread", { text: written }) : t("page-no-answer-found")}
          ${row.guess === null && html`<br />${row.fault}`}
        </span>
        ${row.guess === null && row.meant && correction}
        <${Button} kind="fix" once onClick=${() => fill([[row.at, { isLeftOut: true }]])}>
          ${t("page-not-a-row")}
        <//>
      </div>`;
    return html`
      <li key=${row.at} class=${classes("row", isGap(row) && "gap")}>
        <span class="number">${place + 1}</span>
        ${guess} ${isUnread(row) ? opener : answer} ${(isUnread(row) || row.guess === null) && remark}
        ${row.at === open && chips(row.at, answersFor(row))}
      </li>`;
  }

  return html`
    <div class="draft" aria-busy=${engine.isStale ? "true" : null} inert=${engine.isStale}>
      <div role="status"><h2>${t("page-gaps", { n: kept.filter(isGap).length })}</h2></div>
      ${asked && question(asked)}
      <ol class="rows">${kept.map(drawn)}</ol>
      <${Fixes} fixes=${fixes} onFix=${onFix} />
    </div>`;
}
