// The breaker's controls: guessing, naming the secret, and giving up.

import { CodeEntry, fitted, isComplete } from "../entry/code.js";
import { Button, Confirm } from "../shared/controls.js";
import { sayCode, spelled } from "../shared/pegs.js";
import { html, useRef } from "../shared/preact.js";
import { t } from "../shared/words.js";
import { turnTitle, WhyButton } from "./turn.js";

/** Asks first, as a wrong name loses. */
export function NameButton({ code, move, ...more }) {
  return html`
    <${Confirm} question=${t("page-name-question", { code: sayCode(code) })}
      onConfirm=${() => move("name", { code })} ...${more} />`;
}

export function BreakerTurn({ game, entered, enter, move, refuse }) {
  const element = useRef();
  const symbols = fitted(entered.guess, game);
  const code = spelled(symbols, game);
  const canGuess = game.status === "playing";

  function isFilled() {
    if (!isComplete(symbols, game)) refuse(t("page-fill-first"));
    return isComplete(symbols, game);
  }

  /** The entry is cleared at once, so that what is typed while the answer comes is kept. */
  function guess() {
    if (!isFilled()) return;
    const onSent = () =>
      enter((now) => (String(now.guess) === String(symbols) ? { guess: [] } : {}));
    const onRefusal = () => enter((now) => (now.guess.some(Boolean) ? {} : { guess: symbols }));
    move("guess", { code }, { onSent, onRefusal });
  }

  const askToName = () => element.current.querySelector(".naming").click();
  const allBlack = html`
    <${NameButton} kind="primary" code=${game.all_black} move=${move}>${t("page-name-last-guess")}<//>`;
  const naming = html`
    <${NameButton} kind=${canGuess ? "naming" : "naming primary"} mayAsk=${isFilled}
      ...${{ code, move }}>${t("page-name-the-secret")}<//>`;
  return html`
    <div class="editor" ref=${element}>
      ${game.all_black && html`<div class="line">${allBlack}</div>`}
      <h3>${canGuess ? turnTitle(game) : t("page-the-secret")}</h3>
      <${CodeEntry} board=${game} value=${symbols} onChange=${(changed) => enter({ guess: changed })}
        onEnter=${canGuess ? guess : askToName} />
      <div class="line">
        ${canGuess && html`<${Button} kind="primary" once onClick=${guess}>${t("page-guess")}<//>`}
        ${game.rules.ending === "name" && naming}
      </div>
      <div class="line">
        <${Button} onClick=${() => enter({ advice: "hint" })}>${t("page-hint")}<//>
        <${WhyButton} game=${game} enter=${enter} />
        <${Confirm} question=${t("page-give-up-question")} onConfirm=${() => move("resign")}>
          ${t("page-give-up")}
        <//>
      </div>
    </div>`;
}
