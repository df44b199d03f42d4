// The page's words, from the same catalogue as the engine's. The head of en.po lists the formats.

import { keep, recall } from "./memory.js";
import { fetchWords } from "./transport.js";

let words;

export const language = () => words.language;
export const languages = () => words.languages;

/** Loads the language that was chosen here, or else the first of the browser's that there is. */
export async function loadWords(chosen = recall("language")) {
  const ofBrowser = navigator.languages.map((tag) => tag.split("-")[0]);
  words = await fetchWords([chosen, ...ofBrowser].filter(Boolean));
}

export async function chooseLanguage(code) {
  try {
    await loadWords(code);
    keep("language", code);
  } catch {
    // With no connection, the switch goes back to the language that is loaded.
  }
}

/**
 * An entry with its arguments. The server finds the names in the scripts, so write each one out.
 * The argument `n` chooses the plural form, and may be a string of digits, as large counts are.
 */
export function t(name, values = {}, context = "") {
  const variants = words.entries[name];
  const forms = variants[context] ?? variants[""] ?? [name];
  const n = BigInt(forms.length > 1 ? values.n : 1);
  const form = forms[words.plurals[n < 200n ? n : 100n + (n % 100n)]] ?? forms[0];
  return form.replace(/\{(\w+)(?::([^}]*))?\}/g, (_, key, how = "") => written(values[key], how));
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A whole number, or its digits, with the thousands marked. */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, t("thousands-mark"));

export const sayTime = (milliseconds) =>
  new Date(milliseconds).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

function written(value, how) {
  if (how.includes("capital")) return capital(written(value, how.replace("capital", "").trim()));
  if (Array.isArray(value)) {
    const items = value.map((item) => written(item, how.includes("ordinal") ? "ordinal" : ""));
    return joined(items, how.replace("ordinal", "").trim());
  }
  if (how === "words") return t("number-words").split(" ")[value - 1] ?? String(value);
  if (how === "ordinal") {
    return t("ordinal-words").split(" ")[value - 1] ?? t("nth", { number: value });
  }
  return how === "," ? grouped(value) : String(value);
}

function joined(items, how) {
  if (how === "spaced" || items.length < 2) return items.join(" ");
  const only = { sentences: t("sentence-joint"), clauses: t("clause-joint") }[how];
  const last = { commas: t("comma-joint"), or: t("or-joint"), series: t("series-joint") }[how];
  const bare = (joint) => joint.replaceAll("|", "");
  const before = items.slice(0, -1).join(bare(only ?? t("comma-joint")));
  return before + bare(only ?? last ?? t("and-joint")) + items.at(-1);
}
