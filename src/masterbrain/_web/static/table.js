// One game in progress, from either side, and its end.

import { newestOnly } from "./api.js";
import { button, card, errorLine, fill, h } from "./dom.js";
import { answerEntry, codeEntry } from "./entry.js";
import { advice } from "./findings.js";
import { counted } from "./numbers.js";
import { code, holes, row } from "./pegs.js";
import { reviewCard } from "./review.js";

export function gameTable(id, signal) {
  let game, guessEntry, feedbackEntry;
  let [mending, isBusy] = [null, false];
  const error = errorLine();
  const [top, rows, controls] = [h("div"), h("ol.rows"), h("div.editor")];
  const [message, hint, side] = [
    h("div", { role: "status" }),
    h("div", { role: "status" }),
    h("div.stack"),
  ];
  const [moving, consulting] = [newestOnly(signal, onFailure), newestOnly(signal, error.show)];
  const isOver = () => game.status === "solved" || game.status === "unsolved";

  function onFailure(failure) {
    isBusy = false;
    error.show(failure);
    if (game && failure.status) load(); // the game may have changed elsewhere
  }

  function load() {
    moving(async (ask) => show(await ask(`games/${id}`)));
  }

  /** `details` is a function, so that a half-made code becomes a message like any other fault. */
  function move(kind, details = () => ({})) {
    if (isBusy) return;
    isBusy = true;
    moving(async (ask) => {
      const body = { kind, rows: game.rows.length, ...details() };
      guessEntry.set(); // now, so that what is typed while waiting is kept
      const reply = await ask(`games/${id}/moves`, body).catch((failure) => {
        guessEntry.set(body.code);
        throw failure;
      });
      [mending, isBusy] = [null, false];
      error.show();
      feedbackEntry.set();
      show(reply);
    });
  }

  const withCode = () => ({ code: guessEntry.get() });
  const withAnswer = () => ({
    feedback: feedbackEntry.get(),
    row: mending ?? 0,
    code: game.next_guess ?? "",
  });

  function show(reply) {
    game = reply;
    guessEntry ??= codeEntry(game, () =>
      move(game.status === "naming" ? "name" : "guess", withCode),
    );
    feedbackEntry ??= answerEntry(game, () => move(mending ? "mend" : "score", withAnswer));
    const opponent = game.maker ? `The ${game.maker} maker's secret` : "Your secret";
    fill(
      top,
      h("div.secret", h("h2", opponent), game.secret ? code(game.secret, game) : holes(game, "?")),
    );
    fill(rows, game.rows.map(playedRow));
    fill(message, game.message && h(`p.notice.${game.status}`, game.message));
    fill(controls, game.role === "breaker" ? breakerControls() : makerControls());
    fill(side, about());
    consulting(async (ask) => {
      fill(hint);
      if (!isOver() || !game.rows.length) return;
      const quick = reviewCard(await ask(`games/${id}/review`), game);
      side.prepend(quick);
      // The search for optimal guesses is slow the first time, and the review can do without it.
      const searched = await ask(`games/${id}/review?search=true`).catch(() => null);
      if (searched) quick.replaceWith(reviewCard(searched, game));
    });
    if (game.role === "breaker" && !isOver()) guessEntry.focus();
  }

  function playedRow(clue, place) {
    const lie = game.lies.find((each) => each.row === place + 1);
    const isSuspect = game.suspects.includes(place + 1);
    const mend = () => {
      mending = place + 1;
      feedbackEntry.set(clue.feedback);
      show(game);
      feedbackEntry.element.querySelector(":checked").focus();
    };
    const mender = button("✎", mend, { kind: "quiet", "aria-label": `Mend row ${place + 1}` });
    return row(
      place + 1,
      clue,
      game,
      lie && h("span.flag", `Lie: truly ${lie.truth}`),
      isSuspect && h("span.flag", "Check this"),
      game.role !== "breaker" && h("span.tools", mender),
    );
  }

  function heading() {
    const limit = game.role === "assist" ? null : game.rules.max_guesses;
    return h("h3", `Guess ${game.rows.length + 1}${limit ? ` of ${limit}` : ""}`);
  }

  function askForHint() {
    consulting(async (ask) => {
      const reply = await ask(`games/${id}/hint`);
      const remaining = `${reply.remaining_is_exact ? "" : "Roughly "}${counted(reply.remaining_text, "secret")} left.`;
      fill(hint, advice(reply, game, guessEntry.set), h("p.aside", remaining));
    });
  }

  function breakerControls() {
    if (isOver()) return again();
    const canGuess = game.status === "playing";
    return [
      canGuess && heading(),
      guessEntry.element,
      h(
        "div.line",
        canGuess && button("Guess", () => move("guess", withCode), { kind: "primary" }),
        game.rules.ending === "name" && button("Name the secret", () => move("name", withCode)),
        button("Hint", askForHint),
        button("Resign", () => move("resign")),
      ),
    ];
  }

  function makerControls() {
    const undo = game.rows.length > 0 && button("Undo", () => move("undo"));
    if (mending) {
      const save = button("Save answer", () => move("mend", withAnswer), { kind: "primary" });
      const cancel = button("Cancel", () => {
        mending = null;
        show(game);
      });
      return [h("h3", `Mend row ${mending}`), feedbackEntry.element, h("div.line", save, cancel)];
    }
    if (!game.next_guess) return isOver() ? again() : h("div.line", undo);
    return [
      heading(),
      h("div.asked", { role: "status" }, code(game.next_guess, game)),
      feedbackEntry.element,
      h(
        "div.line",
        button("Answer", () => move("score", withAnswer), { kind: "primary" }),
        undo,
      ),
    ];
  }

  function again() {
    const restart = () => {
      location.hash = "play";
    };
    return h("div.line", button("Play again", restart, { kind: "primary" }));
  }

  function about() {
    const ending =
      game.rules.ending === "name"
        ? "Any answer may be a lie, even all black, so the game ends by naming the secret. That costs no guess, but loses if wrong."
        : "The game ends when a guess is the secret; that can be neither denied nor faked.";
    return card(
      "This game",
      h("p", `${game.description}. ${ending}`),
      h("p.aside", "It is saved after every move. To take it to the terminal:"),
      h("pre", `masterbrain ${isOver() ? "review" : "play --resume"} "${game.file}"`),
      h(
        "div.line",
        h("a", { href: "#play" }, "New game"),
        game.can_download && h("a", { href: `api/v1/games/${id}/file` }, "Download"),
      ),
    );
  }

  load();
  fill(side, card("", h("a", { href: "#play" }, "New game")));
  return h("div.columns", card("", top, rows, message, error, controls, hint), side);
}
