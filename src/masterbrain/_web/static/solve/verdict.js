// The verdict in words, with the next guess.

import { Button, Finding, Fixes } from "../shared/controls.js";
import { Code } from "../shared/pegs.js";
import { html } from "../shared/preact.js";
import { capital, t } from "../shared/words.js";
import { BLANKS, readingOf } from "./blank.js";
import { AFRESH, isBlank, withRows } from "./state.js";

const EXAMPLES = {
  lock: "682 1b 0w, 614 0b 1w, 206 0b 2w, 738 0b 0w, 780 0b 1w",
  colours: "BROB 2b 0w, RBYY 0b 2w, BORP 1b 2w, PBGO 0b 2w, YORB 1b 2w, BYGP 1b 0w, YROO 3b 0w",
};
const SECRETS_SHOWN = 6;

function Welcome({ state, update, show }) {
  function tryOut(name) {
    const blank = BLANKS[name];
    const clue = (row) => ({ guess: row.slice(0, blank.pegs), feedback: row.slice(-5) });
    const clues = EXAMPLES[name].split(", ").map(clue);
    const more = { ...AFRESH, text: "", rules: {}, known: {}, blank, open: {} };
    update(withRows(state, { ...readingOf(blank), clues }, more));
    show("verdict");
  }
  return html`
    <h2>${t("page-welcome-title")}</h2>
    <p>${t("page-welcome")}</p>
    <div class="line" hidden=${!isBlank(state)}>
      <${Button} kind="chip" onClick=${() => tryOut("colours")}>${t("page-example-slip")}<//>
      <${Button} kind="chip" onClick=${() => tryOut("lock")}>${t("page-example-lock")}<//>
    </div>`;
}

/** What was certain when the work had to stop. */
function Partial({ error: { reply }, reading }) {
  if (!reading || !(reply?.at_least > 0)) return null;
  const secret = (code) => html`<${Code} code=${code} board=${reading} kind="small" />`;
  return html`
    ${reply.estimate && html`<p>${reply.estimate.text}</p>`}
    <p>${t("page-at-least", { n: reply.at_least_text })}</p>
    <div class="secrets">${reply.secrets.slice(0, SECRETS_SHOWN).map(secret)}</div>`;
}

function Told({ judged, onFix, onUse }) {
  const [[headline, ...first], ...doubts] = judged.paragraphs;
  const { verdict, next_guess: next, leads_with_a_habit: isHabit } = judged;
  const found = isHabit ? verdict.habits.length === 1 && verdict.habits[0] : verdict;
  const line = (finding) => html`<${Finding} ...${{ finding, onFix }} />`;
  const label = capital(t("enter-secret"));
  const askTheSecret = { label, changes: { secret: null }, choices: {} };
  const nextGuess = html`
    <div class="line next" role="group" aria-label=${t("page-next-guess")}>
      <span class="aside">${t("page-next-guess")}</span>
      <${Code} code=${next} board=${judged} />
      <${Button} onClick=${() => onUse(next)}>${t("page-use-it")}<//>
    </div>`;
  return html`
    <h2 class="headline">${headline.text}</h2>
    ${found.count === 1 && html`<${Code} kind="found" code=${found.secrets[0]} board=${judged} />`}
    ${next && nextGuess}
    <${Fixes} fixes=${headline.fixes} onFix=${onFix} />
    ${first.map(line)}
    <${Fixes} fixes=${verdict.lies > 0 && found.count > 1 ? [askTheSecret] : []} onFix=${onFix} />
    ${doubts.map((lines) => html`<div class="doubts">${lines.map(line)}</div>`)}`;
}

/** A paste that holds several games: the gist of each verdict, and a tap to look at one. */
export function Games({ games, state, update }) {
  const game = ({ line, headline }, place) => html`
    <${Button} aria-pressed=${place + 1 === state.gameNumber}
      onClick=${() => update({ ...AFRESH, edit: null, gameNumber: place + 1 })}>
      <strong>${t("page-game-from-line", { game: place + 1, line })}</strong><br />${headline}
    <//>`;
  return html`
    <div class="pasted-games">
      <p>${t("page-several-games", { n: games.length })}</p>
      ${games.map(game)}
    </div>`;
}

export function Verdict(props) {
  const { verdict: judged, error, reading, isStale } = props.engine;
  const hasRows = judged?.clues.length > 0;
  const isWelcome = !error && !hasRows && (judged || isBlank(props.state));
  const doubt = (finding) => html`<${Finding} finding=${finding} onFix=${props.onFix} />`;
  return html`
    <div class="verdict" role="status" tabindex="-1" aria-busy=${isStale && !isWelcome ? "true" : null}>
      ${isWelcome && html`<${Welcome} ...${props} />`}
      ${isWelcome && !isBlank(props.state) && judged?.paragraphs.slice(1).flat().map(doubt)}
      ${hasRows && html`<${Told} judged=${judged} ...${props} />`}
      ${error && html`<h2>${t("page-no-verdict")}</h2><${Partial} ...${{ error, reading }} />`}
    </div>`;
}
