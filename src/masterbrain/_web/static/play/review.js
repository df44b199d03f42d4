// The review of a finished game: what each guess left, and in a fold the figures.

import { useReply } from "../shared/api.js";
import { ErrorLine, Fold } from "../shared/controls.js";
import { Code, Row, sayCode } from "../shared/pegs.js";
import { html } from "../shared/preact.js";
import { language, t } from "../shared/words.js";

/** The search for optimal guesses is slow the first time, so the figures do not wait for it. */
function Figures({ game, review }) {
  const { moves } = useReply(`games/${game.id}/review?search=true`).reply ?? review;
  const written = (number, how) => number?.toLocaleString(language(), how);
  const hasOptimal = (move) => move.guesses_lost > 0 && move.optimal;
  const line = (move) => html`
    <tr>
      <th scope="row">${move.move}</th>
      <td>${written(move.skill, { style: "percent" })}</td>
      <td>${written(move.luck, { signDisplay: "exceptZero", maximumFractionDigits: 1 })}</td>
      <td>${hasOptimal(move) && html`<${Code} kind="small" code=${move.optimal} board=${game} />`}</td>
    </tr>`;
  const lie = game.rules.lies[1] > 0 ? "lie" : "";
  const last = moves.some(hasOptimal) && t("page-optimal");
  const headings = [t("heading-row"), t("page-skill"), t("heading-luck"), last];
  return html`
    <p>${review.totals}</p>
    <table class="figures">
      <tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr>
      ${moves.map(line)}
    </table>
    <p class="aside">${t("page-skill-and-luck-are")} ${t("bits-mean", {}, lie)}</p>
    ${last && html`<p class="aside">${t("page-optimal-is")}</p>`}`;
}

export function Review({ game }) {
  const { reply: review, error } = useReply(`games/${game.id}/review`);

  /** On a log scale, a bar shrinks as much for each halving. */
  function row(move) {
    const share = Math.log(move.after + 1) / Math.log(review.moves[0].before + 1);
    const n = move.after_text;
    const left = move.counts_are_exact ? t("page-codes-left", { n }) : t("page-about-left", { n });
    return html`
      <${Row} number=${move.move} clue=${move} board=${game}>
        <p class="left" style=${{ "--share": share }}>${left}</p>
        ${move.remark && html`<p class="aside sentence">${move.remark}</p>`}
      <//>`;
  }

  // The game's own message has named the secret and the lies.
  const secretIs = game.secret && t("secret-is", { secret: sayCode(game.secret) });
  const isNew = (text) => text !== secretIs && !game.message?.includes(text);
  const whole = () => html`
    <ol class="rows">${review.moves.map(row)}</ol>
    ${review.remarks.filter(isNew).map((text) => html`<p>${text}</p>`)}
    <${Fold} title=${t("page-skill-and-luck")}><${Figures} game=${game} review=${review} /><//>`;
  return html`
    <section class="card review">
      <h2>${game.role === "maker" ? t("page-review-of-computer") : t("page-review")}</h2>
      <${ErrorLine} error=${error} />
      ${review && whole()}
    </section>`;
}
