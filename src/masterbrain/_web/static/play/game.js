// One game, in either role: its rows, whose turn it is, and what goes with it.

import { documentAt, useAction } from "../shared/api.js";
import { Button, ErrorLine, Finding, Fold, reveal } from "../shared/controls.js";
import { LieMark, Notes } from "../shared/notes.js";
import { Code, Row } from "../shared/pegs.js";
import { html, useLayoutEffect, useRef, useState } from "../shared/preact.js";
import { capital, t } from "../shared/words.js";
import { Advice } from "./advice.js";
import { BreakerTurn } from "./breaker.js";
import { MakerTurn } from "./maker.js";
import { Review } from "./review.js";
import { useSavedGame } from "./saved-game.js";
import { titleOf } from "./saved-games.js";
import { focusTurn, isDone, WhyButton } from "./turn.js";

/**
 * A half-made `guess` lasts for as long as its game. All else that is entered or opened, such as an
 * `answer` or the `advice`, lasts only until the next move.
 */
function enteredIn({ entered }, game) {
  if (entered.id !== game.id) return { guess: [] };
  return entered.version === game.version ? entered : { guess: entered.guess };
}

/** The first paragraph of a conflict is in the game's message already. */
function Status({ game: { status, message, doubts, findings } }) {
  const rest = findings.slice(status === "conflict" ? doubts[0].length : 0);
  const notice = message && html`<p class="notice ${status}">${message}</p>`;
  return [notice, rest.map((finding) => html`<${Finding} finding=${finding} />`)];
}

function SavedFile({ game, sendNotes }) {
  const downloading = useAction();
  const download = () =>
    downloading.run(async (ask, signal) => {
      await sendNotes(ask);
      const href = await documentAt(`games/${game.id}/file`, signal);
      const link = { href, download: `masterbrain-${game.id}.json` };
      Object.assign(document.createElement("a"), link).click();
    });
  const verb = isDone(game) ? "review" : "play --resume";
  const button = html`<${Button} onClick=${download}>${t("page-download")}<//>`;
  return html`
    <${Fold} title=${t("page-saved-file")}>
      <p>${game.is_on_disk ? t("page-saved-on-disk") : t("page-saved-in-browser")}</p>
      ${game.can_download ? button : html`<p class="aside">${t("page-download-later")}</p>`}
      <${ErrorLine} error=${downloading.error} />
      <${Fold} title=${t("page-for-the-terminal")}><pre>masterbrain ${verb} "${game.file}"</pre><//>
    <//>`;
}

function Board({ state, update, saved }) {
  const { game, notes, note } = saved;
  const entered = enteredIn(state, game);
  const [fault, setFault] = useState(null);
  const [element, isAwaited] = [useRef(), useRef(false)];

  function enter(changes) {
    setFault(null);
    update((now) => {
      const had = enteredIn(now, game);
      const changed = typeof changes === "function" ? changes(had) : changes;
      return { entered: { ...had, ...changed, id: game.id, version: game.version } };
    });
  }

  /** Like `enter`, for a button that leads to an entry. */
  function turnTo(changes) {
    document.activeElement.blur();
    isAwaited.current = true;
    enter(changes);
  }

  /** The keyboard goes back to the entry at once, and so is never moved by the late reply. */
  function move(kind, details, hooks) {
    focusTurn(element.current);
    setFault(null);
    isAwaited.current = true;
    saved.move(kind, details, hooks);
  }

  // The focus is only ever picked up where it has fallen, and never taken from anything.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusTurn(element.current);
    if (isAwaited.current && !saved.isBusy) reveal(element.current);
    isAwaited.current &&= saved.isBusy;
  }, [game, state.entered, saved.isBusy]);

  function row(clue, place) {
    const number = place + 1;
    const mark = game.marks.find((each) => each.row === number);
    const mender = html`
      <span class="tools">
        <${Button} kind="quiet" aria-label=${t("page-mend-row", { row: number })}
          onClick=${() => turnTo({ mending: number, mended: clue.feedback, secret: null })}>✎<//>
      </span>`;
    const lieMark = html`<${LieMark} row=${number} board=${game} notes=${notes} onChange=${note} />`;
    return html`
      <${Row} board=${game} kind=${number === entered.mending && "mending"} ...${{ number, clue }}>
        ${game.role === "breaker" ? lieMark : mender}
        ${mark && !entered.secret && html`<span class="flag">${capital(mark.text)}</span>`}
      <//>`;
  }

  const turn = { game, entered, enter, turnTo, move, refuse: (message) => setFault({ message }) };
  const Turn = game.role === "breaker" ? BreakerTurn : MakerTurn;
  const correction = html`
    <${Button} onClick=${() => turnTo({ secret: game.secret })}>${t("page-correct-my-code")}<//>`;
  const secret = !entered.secret && game.secret; // one that is being corrected was denied
  const leave = () => location.assign("#play");
  const ending = html`
    <div class="line">
      <${Button} kind="primary" once onClick=${leave}>${t("page-new-game")}<//>
      <${WhyButton} ...${turn} />
      ${game.role === "maker" && correction}
    </div>`;
  const instructions = html`
    <${Fold} title=${t("page-how-to-play")} isOpen=${game.rows.length === 0}>
      ${game.instructions.map((text) => html`<p>${text}</p>`)}
      ${game.role === "breaker" && game.rules.lies[1] > 0 && html`<p>${t("page-lie-mark-is")}</p>`}
    <//>`;
  const notesFold = html`<${Notes} board=${game} onChange=${note} ...${{ notes, state, update }} />`;
  return html`
    <div class="columns game">
      <section class="card" onClickCapture=${() => setFault(null)}>
        <div class="heading secret">
          <h2>${titleOf(game.role, game.rules.lies[1] > 0)}</h2>
          <${Code} code=${secret || Array(game.rules.pegs).fill("?")} board=${game} />
        </div>
        ${game.instructions.length > 0 && instructions}
        <ol class="rows played">${game.rows.map(row)}</ol>
        <div class="turn" tabindex="-1" ref=${element}>
          <div role="status">${!entered.secret && html`<${Status} game=${game} />`}</div>
          ${isDone(game) && !entered.mending && !entered.secret ? ending : html`<${Turn} ...${turn} />`}
          <${ErrorLine} error=${fault ?? saved.error ?? saved.notesError} />
        </div>
        ${entered.advice && html`<${Advice} key=${entered.advice} ...${turn} />`}
      </section>
      <div>
        ${game.role === "breaker" && notesFold}
        ${isDone(game) && game.rows.length > 0 && html`<${Review} key=${game.version} game=${game} />`}
        <${SavedFile} game=${game} sendNotes=${saved.sendNotes} />
      </div>
    </div>`;
}

export function Game({ state, update }) {
  const saved = useSavedGame(state.id);
  const failure = html`<${ErrorLine} error=${saved.error} />`;
  return html`
    ${saved.game ? html`<${Board} ...${{ state, update, saved }} />` : failure}
    <a class="onward" href="#play">${t("page-other-games")}</a>`;
}
