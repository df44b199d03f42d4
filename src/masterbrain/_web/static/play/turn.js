// What the breaker's and the maker's controls share.
//
// They get the `game` and what is `entered` in it. They call `enter` or `turnTo` with changes to
// that, `move` with a move, and `refuse` with the reason why there is none.

import { focusEntry } from "../entry/code.js";
import { Button } from "../shared/controls.js";
import { html } from "../shared/preact.js";
import { t } from "../shared/words.js";

export const isDone = (game) => /^(un)?solved$/.test(game.status) && !game.awaits_secret;

export function turnTitle({ role, rules, rows }) {
  const [number, most] = [rows.length + 1, role !== "assist" && rules.max_guesses];
  return most
    ? t("page-guess-of", { number, most }, role)
    : t("page-guess-number", { number }, role);
}

/** Never a button, which a second Enter would press unread. */
export function focusTurn(element) {
  focusEntry(element);
  if (!document.activeElement.closest(".entry, .answer-entry"))
    element.focus({ preventScroll: true });
}

export function WhyButton({ game, enter }) {
  if (game.rows.length === 0) return null;
  const label = game.secret ? t("page-why") : t("page-known-so-far");
  return html`<${Button} onClick=${() => enter({ advice: "why", step: 0 })}>${label}<//>`;
}
