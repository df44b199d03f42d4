// Printing. The worksheet is a document with its own styles, so it opens in a new tab.
// Browsers print a page's address, so that must hold neither a setter's code nor a seed.

import { documentAt, useAction, useReply } from "../shared/api.js";
import { Button, ErrorLine, fieldsFor } from "../shared/controls.js";
import { html } from "../shared/preact.js";
import { language, languages, sayTime, t } from "../shared/words.js";

const MOST_REMEMBERED = 10;

const WHICH = { source: "set", count: "4", lastLevel: "", text: "" };
const LOOK = { title: "", lang: null, hasKey: true, sentences: true, worked: false };
export const NEW_SHEET = { ...WHICH, ...LOOK };

/** The part of the request that says which puzzles. A setter's code gives just the one. */
function puzzlesFor({ source, text, count, lastLevel }, order, level) {
  if (source === "own") {
    if (!text.trim()) throw new Error(t("page-write-your-puzzle"));
    return { text };
  }
  if (!order) throw new Error(t("page-no-puzzle-to-print"));
  const { rules, seed, secret } = order;
  const first = { rules: JSON.stringify(rules), seed, ...(level && { level }) };
  if (secret) return { ...first, secret };
  if (!/^\s*\d{1,9}\s*$/.test(count)) throw new Error(t("page-how-many-in-digits"));
  const rising = level && lastLevel > level && { level: `${level}-${lastLevel}` };
  return { ...first, ...rising, count: count.trim() };
}

async function printSheet(query, part, signal) {
  const path = `puzzles/sheet?${new URLSearchParams({ ...query, part })}`;
  const address = await documentAt(path, signal).catch((failure) => {
    throw failure.reply?.timed_out ? new Error(t("page-print-fewer")) : failure;
  });
  const tab = open(address);
  if (tab) tab.addEventListener("load", () => tab.print());
  else location.assign(address);
}

/** The first puzzle of a sheet is that of the `order`, and has this `level`. */
export function Printing({ state: { sheet, printed }, update, order, level }) {
  const names = useReply("languages").reply ?? languages();
  const printing = useAction();
  const lang = sheet.lang ?? language();
  const canBeWorked = lang in languages();

  function change(changes) {
    printing.stop();
    update({ sheet: { ...sheet, ...changes } });
  }

  /** Each sheet is remembered, so that its key can be printed on any later day. */
  function print() {
    printing.run(async (_, signal) => {
      const { title, sentences, worked, hasKey } = sheet;
      const look = { title, lang, sentences, worked: worked && canBeWorked };
      const query = { ...puzzlesFor(sheet, order, level), ...look };
      await printSheet(query, hasKey ? "all" : "puzzles", signal);
      const others = printed.filter((each) => JSON.stringify(each.query) !== JSON.stringify(query));
      update({ printed: [{ query, time: Date.now() }, ...others].slice(0, MOST_REMEMBERED) });
    });
  }

  function earlier({ query, time }) {
    const printKey = () => printing.run((_, signal) => printSheet(query, "answers", signal));
    return html`
      <li key=${time} class="line">
        <span><b>${query.title}</b> ${t("page-printed", { n: query.count ?? 1, time: sayTime(time) })}</span>
        <${Button} once onClick=${printKey}>${t("page-print-key")}<//>
      </li>`;
  }

  const { input, textarea, menu, check } = fieldsFor({ ...sheet, lang }, change);
  const sources = [
    ["set", order?.secret ? t("page-this-for-own-code") : t("page-this-and-more")],
    ["own", t("page-one-of-my-own")],
  ];
  const higher = ["2", "3", "4", "5"].filter((each) => level && each > level);
  const rising = higher.map((each) => [each, t("page-rising-to", { level: each })]);
  const rises = [["", t("page-same-level")], ...rising];
  const value = sheet.lastLevel > level ? sheet.lastLevel : "";
  const series = html`
    ${input("count", t("page-how-many-puzzles"), { inputmode: "numeric" })}
    ${higher.length > 0 && menu("lastLevel", t("page-levels"), rises, { value })}`;
  const box = { rows: 6, maxlength: 4000, placeholder: t("page-puzzle-example") };
  return html`
    ${menu("source", t("page-which-puzzles"), sources)}
    ${sheet.source === "own" ? textarea("text", t("page-your-puzzle"), box) : !order?.secret && series}
    ${input("title", t("page-sheet-title"), { maxlength: 200 })}
    ${menu("lang", t("page-sheet-language"), Object.entries(names))}
    ${check("sentences", t("page-clues-as-sentences"))}
    ${check("hasKey", t("page-with-key"))}
    ${canBeWorked && check("worked", t("page-worked-key"))}
    <div class="line">
      <${Button} kind="primary" isOff=${printing.isBusy} onClick=${print}>${t("page-print")}<//>
    </div>
    <${ErrorLine} error=${printing.error} />
    <p class="aside">${t("page-for-a-pdf")}</p>
    ${printed.length > 0 && html`<h3>${t("page-printed-sheets")}</h3>`}
    <ul class="printed">${printed.map(earlier)}</ul>`;
}
