// The secrets that are left: their count, a page of them, a map of places and the best guess.

import { useReply } from "../shared/api.js";
import { Button, ErrorLine, fieldsFor } from "../shared/controls.js";
import { Hint } from "../shared/hint.js";
import { Code, Peg } from "../shared/pegs.js";
import { html, useState } from "../shared/preact.js";
import { capital, t } from "../shared/words.js";

const PAGE = 36;
const SHORT_COUNT = 4; // digits that fit a cell of the map

/** Counts arrive as digits, as they may be too large for a floating-point number. */
const share = (part, whole) => Number((BigInt(part) * 10000n) / BigInt(whole)) / 10000;

/** A rounded percentage, which is 0% or 100% only if that is exact. */
function percent(part, whole) {
  const rounded = Math.round(100 * share(part, whole));
  if (rounded === 0) return "<1%";
  return rounded === 100 && part !== whole ? ">99%" : `${rounded}%`;
}

function HeatMap({ page: { positions, count_text: whole }, board }) {
  if (!positions) return null;
  const { symbols } = board.rules;
  function cell(held, symbol) {
    const count = held.find((each) => each.symbol === symbol)?.count_text ?? "0";
    const text = count === "0" ? "–" : whole.length <= SHORT_COUNT ? count : percent(count, whole);
    return html`<td style=${{ "--heat": Math.sqrt(share(count, whole)) }}>${text}</td>`;
  }
  const head = (symbol) => html`<th scope="col"><${Peg} ...${{ symbol, board }} /></th>`;
  const line = (held, place) => html`
    <tr><th scope="row">${place + 1}</th>${symbols.map((symbol) => cell(held, symbol))}</tr>`;
  return html`
    <h3>${t("page-heat-map")}</h3>
    <div class="scroll" tabindex="0" role="region" aria-label=${t("page-heat-map")}>
      <table class="heat">
        <tr><th>${capital(t("heading-place"))}</th>${symbols.map(head)}</tr>
        ${positions.map(line)}
      </table>
    </div>`;
}

function Listed({ page: { secrets, count, false_rows: falseRows }, board }) {
  const groups = Map.groupBy(secrets, (_, place) => falseRows[place].join());
  const byNumber = new Intl.Collator("en", { numeric: true }).compare;
  const rowsIn = (key) => key.split(",").filter(Boolean);
  const order = (one, other) => rowsIn(one).length - rowsIn(other).length || byNumber(one, other);
  const title = (rows) =>
    rows.length ? t("page-if-rows-wrong", { n: rows.length, rows }) : t("scope-honest");
  const secret = (code) => html`<${Code} kind="small" ...${{ code, board }} />`;
  const group = (key) => html`
    <h3>${title(rowsIn(key))}</h3>
    <div class="secrets">${groups.get(key).map(secret)}</div>`;
  const isCut = groups.size > 1 && count > secrets.length;
  return html`
    ${isCut && html`<p class="aside">${t("page-groups-go-on")}</p>`}
    <div class="listed">${[...groups.keys()].sort(order).map(group)}</div>`;
}

export function Secrets({ engine: { verdict: board, asked }, onUse }) {
  const [turned, turn] = useState({});
  const { scope = 0, start = 0 } = turned.board === board ? turned : {};
  const request = { ...asked, lies: board.scopes[scope].lies };
  const paging = useReply("verdict/secrets", { ...request, start, limit: PAGE });
  const { reply: page, isCurrent } = paging;
  const hint = useReply(page?.count > 1 ? "verdict/hint" : null, request);
  const end = paging.asked?.start + page?.secrets.length;
  const hasMore = page && BigInt(end) < BigInt(page.count_text);
  const go = (step) => isCurrent && turn({ board, scope, start: start + step });
  const { menu } = fieldsFor({ scope }, (chosen) => turn({ board, ...chosen }));
  const scopes = board.scopes.map(({ label }, index) => [index, label]);
  const pager = () => html`
    <div class="pager">
      <${Button} isOff=${start === 0} onClick=${() => go(-PAGE)}>${t("page-back")}<//>
      <span aria-live="polite">${t("page-from-to", { first: paging.asked.start + 1, last: end })}</span>
      <${Button} isOff=${!hasMore} onClick=${() => go(PAGE)}>${t("page-next")}<//>
    </div>`;
  const advice = () => html`
    <${Hint} hint=${hint.reply} board=${board}>
      <${Button} onClick=${() => onUse(hint.reply.guess)}>${t("page-use-it")}<//>
    <//>`;
  const found = () => html`
    <div class="results" aria-busy=${isCurrent ? null : "true"}>
      <p class="total">${t("page-secrets-fit", { n: page.count_text })}</p>
      ${(start > 0 || hasMore) && pager()}
      <${Listed} ...${{ page, board }} />
      ${page.count > 1 && html`<${HeatMap} ...${{ page, board }} />`}
      ${hint.isCurrent && hint.reply?.guess && advice()}
    </div>`;
  return html`
    ${scopes.length > 1 && menu("scope", t("page-which-secrets"), scopes)}
    <${ErrorLine} error=${paging.error ?? hint.error} />
    ${page && !paging.error && found()}`;
}
