// The Puzzles view: which puzzle is open, and the ways to get another or to print some.

import { useReply } from "../shared/api.js";
import { Button, Confirm, ErrorLine, Field, Fold, Select, TextField } from "../shared/controls.js";
import { keep, recall } from "../shared/memory.js";
import { Notes } from "../shared/notes.js";
import { html, useState } from "../shared/preact.js";
import { amended, choicesFrom, RuleFields } from "../shared/rules.js";
import { t } from "../shared/words.js";
import { NEW_SHEET, Printing } from "./print.js";
import { Solving, usePuzzleNotes } from "./solving.js";

const ANY = "any"; // a level that only an address leads to
const LEVELS = ["1", "2", "3", "4", "5"];
const FIRST_RULES = { game: "lock" };
const RANDOM_SEEDS = 1_000_000; // short enough to pass on

const anySeed = () => String(Math.floor(Math.random() * RANDOM_SEEDS));
const FIRST_PUZZLE = { rules: FIRST_RULES, level: "1", seed: anySeed(), ticket: null };

/** A setter's code stays in the browser, and the address has only a ticket for it. */
function ticketFor(secret) {
  const ticket = anySeed();
  keep(`code ${ticket}`, secret);
  return ticket;
}

function toAddress({ rules, level, seed, ticket }) {
  return { ...rules, level, seed, ...(ticket && { own: ticket }) };
}

function fromAddress(parameters) {
  if (parameters.size === 0) return {};
  const [level, secret] = [parameters.get("level"), parameters.get("secret")];
  const isOldLink = !level && (parameters.has("seed") || parameters.has("difficulty"));
  return {
    rules: choicesFrom(parameters),
    level: LEVELS.includes(level) ? level : level === ANY || isOldLink ? ANY : "1",
    seed: parameters.get("seed") ?? anySeed(),
    ticket: secret ? ticketFor(secret) : parameters.get("own"),
    isOldLink,
    code: [],
  };
}

/** The request that names the puzzle, or else the `fault` that stands in its way. */
function orderOf({ rules, level, seed, ticket }) {
  const secret = ticket ? recall(`code ${ticket}`) : undefined;
  if (!/^\d{1,15}$/.test(seed)) return { fault: { message: t("page-bad-puzzle-number") } };
  if (secret === null) return { fault: { message: t("page-code-not-here") } };
  const graded = level !== ANY && { level: Number(level), or_nearest: true };
  return { order: { rules, seed: Number(seed), secret, ...graded } };
}

function levelsWith(chosen) {
  const named = LEVELS.map((level) => [level, t("page-level-name", { level }, level)]);
  return chosen === ANY ? [...named, [ANY, t("page-any-level")]] : named;
}

function OwnCode({ onSet }) {
  function onSubmit(event) {
    event.preventDefault();
    onSet(event.target.elements.code.value.trim());
  }
  return html`
    <form onSubmit=${onSubmit}>
      <${Field} label=${t("page-your-code")}>
        <input name="code" required pattern=".*\\S.*" maxlength="200" autocomplete="off" spellcheck=${false} />
      <//>
      <button>${t("page-make-puzzle")}</button>
      <p class="aside">${t("page-code-stays")}</p>
    </form>`;
}

function CopyLink({ state }) {
  const [copied, setCopied] = useState({});
  const link = `${location.href.split("#")[0]}#puzzles?${new URLSearchParams(toAddress(state))}`;
  async function copy() {
    const writing = navigator.clipboard?.writeText(link) ?? Promise.reject(); // plain HTTP has none
    const message = await writing.then(() => t("page-link-copied")).catch(() => link);
    setCopied({ link, message });
  }
  return html`
    <${Button} onClick=${copy}>${t("page-copy-link")}<//>
    <p class="aside copied" role="status">${copied.link === link && copied.message}</p>`;
}

function View({ state, update }) {
  const { order, fault } = orderOf(state);
  const { reply, asked, error, isCurrent } = useReply(order && "puzzles", order);
  const puzzle = error ? null : reply;
  const noting = usePuzzleNotes(puzzle, asked);
  const [attempt, setAttempt] = useState(0);

  /** Each puzzle is an entry in the history, so Back returns to the one before. */
  function change(changes) {
    update({ isOldLink: false, code: [], ...changes }, { isNewEntry: true });
  }

  function open(seed, ticket) {
    change({ seed, ticket });
    scrollTo(0, 0);
  }

  // Where a link's code was missing, its number stays, and so gives the puzzle that was meant.
  const lacksCode = Boolean(fault && state.ticket);
  const setOwnCode = (secret) => open(lacksCode ? state.seed : anySeed(), ticketFor(secret));
  const next = () => open(anySeed(), null);

  function startAgain() {
    noting.clear();
    update({ code: [] });
    setAttempt(attempt + 1);
  }

  const onFix = ({ choices }) => change({ rules: amended(state.rules, choices) });
  const isOtherLevel = isCurrent && order?.level && puzzle?.level !== order.level;
  const otherLevel = () =>
    puzzle.level ? t("page-nearest-level", { level: puzzle.level }) : t("page-no-level");
  const isUsual = JSON.stringify(state.rules) === JSON.stringify(FIRST_RULES);
  const solving = html`
    <${Solving} key=${attempt} order=${asked} code=${state.code} onCode=${(code) => update({ code })}
      ...${{ puzzle, isCurrent, noting }} />`;
  const notes = html`
    <${Notes} board=${puzzle} notes=${noting.notes} onChange=${noting.note} ...${{ state, update }}>
      <p class="error" role="alert">${!noting.isLasting && t("page-notes-not-stored")}</p>
    <//>`;
  return html`
    <div class="columns puzzle">
      <section class="card">
        <div class="heading">
          <h2>${state.ticket ? t("page-for-own-code") : t("sheet-title")}</h2>
          <${Select} aria-label=${t("page-level")} options=${levelsWith(state.level)}
            value=${state.level} onChange=${(level) => change({ level })} />
        </div>
        ${state.isOldLink && html`<p class="aside">${t("page-old-link")}</p>`}
        ${puzzle && isOtherLevel && html`<p class="aside">${otherLevel()}</p>`}
        <${ErrorLine} error=${fault ?? error} onFix=${onFix} />
        ${puzzle && solving}
        <div class="line">
          <${Button} onClick=${next}>${t("page-next-puzzle")}<//>
          <${Confirm} key=${JSON.stringify(asked)} question=${t("page-start-again-question")}
            onConfirm=${startAgain}>
            ${t("page-start-again")}
          <//>
          ${!state.ticket && html`<${CopyLink} state=${state} />`}
        </div>
      </section>
      <div class="aids">
        ${puzzle && notes}
        <${Fold} title=${t("page-other-puzzles")} note=${!isUsual && puzzle?.description}>
          <${TextField} label=${t("page-puzzle-number")} inputmode="numeric" value=${state.seed}
            onCommit=${(seed) => seed && seed !== state.seed && change({ seed })} />
          <${RuleFields} choices=${state.rules} board=${reply} onChange=${(rules) => change({ rules })} />
        <//>
        <${Fold} title=${t("page-use-own-code")} isOpen=${lacksCode}>
          <${OwnCode} onSet=${setOwnCode} />
        <//>
        <${Fold} title=${t("page-print-a-sheet")}>
          <${Printing} order=${order} level=${isCurrent ? puzzle?.level : order?.level}
            ...${{ state, update }} />
        <//>
      </div>
    </div>`;
}

export const puzzles = {
  title: () => t("page-puzzles"),
  initial: { ...FIRST_PUZZLE, code: [], hasNotes: false, sheet: NEW_SHEET, printed: [] },
  toAddress,
  fromAddress,
  View,
};
