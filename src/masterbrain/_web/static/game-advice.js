// Help that the player asks for: a hint, or why the rows show what they do, a step at a time.

import { newestOnly } from "./api.js";
import { button, errorLine, fill, h, reveal } from "./dom.js";
import { counted } from "./numbers.js";
import { code, row } from "./pegs.js";

const ROOM = "Room is how many ways the maker can still answer, counting secrets and unused lies.";

function hintPanel(hint, game, followUp) {
  const title = hint.should_name ? "A possible secret" : "Best next guess";
  const left = `${hint.remaining_is_exact ? "" : "Roughly "}${counted(hint.remaining_text, "secret")} left.`;
  return h(
    "div.advice",
    h("h3", hint.secret ? "The secret" : title),
    h("div.line", code(hint.guess, game), followUp(hint)),
    h("p.aside", left, " ", hint.reason),
    /\broom\b/.test(hint.reason) && h("p.aside", ROOM),
    hint.sampled && h("p.aside", "The board is large, so this comes from samples."),
  );
}

function pagesOf({ conflict, steps, summary }) {
  const afresh = (step, place) =>
    conflict && place === 0
      ? { ...step, text: `Now start again, knowing that. ${step.text}` }
      : step;
  return [
    ...(conflict ? [conflict, ...conflict.steps] : []),
    ...steps.map(afresh),
    { rows: [], text: summary.join(" ") },
  ];
}

/** The board may be off screen, so a step brings its rows along. */
function citedRows({ rows, facts = [] }, game) {
  const symbols = facts.flatMap((fact) => fact.symbols ?? []);
  const list = h(
    "ol.rows",
    rows.map((number) => row(number, game.rows[number - 1], game)),
  );
  for (const peg of list.querySelectorAll(".peg")) {
    peg.classList.toggle("cited", symbols.includes(peg.textContent));
  }
  return list;
}

function stepper(explanation, game, cite) {
  const pages = pagesOf(explanation);
  const [title, page] = [h("h3"), h("div.step", { "aria-live": "polite" })];
  const [back, next] = [button("Back", () => turn(-1)), button("Next step", () => turn(1))];
  const caveats = explanation.caveats.map((text) => h("p.aside", text));
  const element = h("div.reasons", title, h("div.line", back, next), page, caveats);
  let place = 0;

  function draw() {
    fill(title, `Step ${place + 1} of ${pages.length}`);
    fill(page, h("p", pages[place].text), citedRows(pages[place], game));
    back.ariaDisabled = place === 0; // and not disabled, which would drop the keyboard's place
    next.ariaDisabled = place === pages.length - 1;
    cite(pages[place].rows);
  }

  function turn(by) {
    place = Math.max(0, Math.min(place + by, pages.length - 1));
    draw();
    reveal(page, { focus: false });
  }

  draw();
  return element;
}

export function gameAdvice(id, signal, boardRows) {
  let game;
  const [error, shown] = [errorLine(), h("div")];
  const element = h("div", error, shown);
  const line = newestOnly(signal, (failure) => {
    error.show(failure);
    reveal(error, { focus: false });
  });

  function cite(rows) {
    for (const [place, item] of [...boardRows.children].entries()) {
      item.classList.toggle("cited", rows.includes(place + 1));
    }
  }

  function clear() {
    error.show();
    fill(shown);
    cite([]);
  }

  function consult(route, draw) {
    const asker = document.activeElement;
    line(async (ask) => {
      clear();
      fill(shown, draw(await ask(`games/${id}/${route}`)));
      // Someone who has gone back to their code in the meantime keeps their place.
      reveal(shown, { focus: [asker, document.body].includes(document.activeElement) });
    });
  }

  return {
    element,
    hint: (followUp) => consult("hint", (hint) => hintPanel(hint, game, followUp)),
    explain: () => consult("why", (explanation) => stepper(explanation, game, cite)),
    /** Advice for an earlier board is dropped, even if it is still on its way. */
    reset(board) {
      game = board;
      line(clear);
    },
  };
}
