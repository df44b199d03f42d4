// The Play view: a new game, or one that the server has saved.

import { newestOnly } from "./api.js";
import { button, card, errorLine, field, fill, h, select, sentence } from "./dom.js";
import { counted } from "./numbers.js";
import { rulesForm } from "./rules.js";
import { gameTable } from "./table.js";

const OPPONENTS = [
  ["casual", "Casual: lies at a random turn"],
  ["honest", "Honest: never lies"],
  ["cunning", "Cunning: tells the lie that hurts most"],
  ["devil", "Devil: has no secret until it must"],
];
const ROLES = [
  ["breaker", "Break the code"],
  ["maker", "Make the code, and score the guesses"],
];

// Kept from one game to the next.
let [choices, role, maker] = [{}, "breaker", "casual"];

function open(game) {
  location.hash = `play?game=${game.id}`;
}

function setup(signal) {
  const error = errorLine();
  const [checking, starting] = [newestOnly(signal, error.show), newestOnly(signal, error.show)];
  const rules = rulesForm(choose, { forPlay: true });
  const opponent = field(
    "Against",
    select(OPPONENTS, maker, (value) => {
      maker = value;
    }),
  );

  function choose(chosen) {
    choices = chosen;
    checking(async (ask) => {
      rules.show(choices, await ask("rules", { rules: choices }));
      error.show();
    });
  }

  function takeRole(value) {
    role = value;
    opponent.hidden = role !== "breaker";
  }

  function start() {
    const body = { rules: choices, role, maker: role === "breaker" ? maker : null };
    starting(async (ask) => open(await ask("games", body)));
  }

  function upload({
    target: {
      files: [file],
    },
  }) {
    if (file) starting(async (ask) => open(await ask("games/upload", { text: await file.text() })));
  }

  choose(choices);
  takeRole(role);
  return card(
    "New game",
    h(
      "p",
      "Find the hidden code. A black key marks a peg in the right place, a white key a peg that belongs elsewhere. But the maker may lie.",
    ),
    rules.element,
    field("Your part", select(ROLES, role, takeRole)),
    opponent,
    error,
    h("div.line", button("Start", start, { kind: "primary" })),
    field("Or open a saved game", h("input", { type: "file", accept: ".json", onchange: upload })),
  );
}

function recent(signal) {
  const [list, error] = [h("ul.games"), errorLine()];
  const item = (game) =>
    h(
      "li",
      h(
        "a",
        { href: `#play?game=${game.id}` },
        `${sentence(game.role)}, ${counted(game.moves, "move")}`,
      ),
      h("p.aside", `${new Date(game.saved_at * 1000).toLocaleString()} · ${game.description}`),
    );
  newestOnly(
    signal,
    error.show,
  )(async (ask) => {
    const games = await ask("games");
    fill(
      list,
      games.length
        ? games.map(item)
        : h("li.aside", "Every game is saved, and will be listed here."),
    );
  });
  return card("Your games", list, error);
}

export function playView({ parameters, remember, signal }) {
  remember(parameters);
  if (parameters.has("game")) return gameTable(encodeURIComponent(parameters.get("game")), signal);
  return h("div.columns", setup(signal), recent(signal));
}
