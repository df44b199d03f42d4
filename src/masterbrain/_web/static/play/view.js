// The Play view: the choice of a game and the list of saved ones, or one game.

import { useAction, useReply } from "../shared/api.js";
import { Button, Choice, ErrorLine, Fold, fieldsFor } from "../shared/controls.js";
import { html, useLayoutEffect } from "../shared/preact.js";
import { amended, RuleFields } from "../shared/rules.js";
import { t } from "../shared/words.js";
import { Game } from "./game.js";
import { SavedGames } from "./saved-games.js";

const RULES = { classic: { game: "mastermind" }, lie: {}, maker: {} };

function kinds() {
  const kind = (name, title, about) => [name, html`<b>${title}</b> <small>${about}</small>`];
  return [
    kind("classic", t("page-classic"), t("page-classic-is")),
    kind("lie", t("page-with-a-lie"), t("page-with-a-lie-is")),
    kind("maker", t("page-you-make"), t("page-you-make-is")),
  ];
}

/** The ways in which the computer can answer, the usual one first. */
function makersFor(mayLie) {
  const liars = { casual: t("maker-casual"), cunning: t("maker-cunning") };
  const [devil, honest] = [t("maker-devil"), mayLie ? t("maker-honest") : t("page-keeps-its-code")];
  return Object.entries(mayLie ? { ...liars, devil, honest } : { honest, devil });
}

function NewGame({ state: { kind, choices, maker }, update }) {
  const rules = choices ?? RULES[kind];
  const { reply: board, error } = useReply("rules", { rules });
  const starting = useAction();
  const makers = makersFor(board?.rules.lies[1] > 0);
  const chosen = makers.some(([name]) => name === maker) ? maker : null;

  /** One request at a time, as one that is called off would still make its game. */
  function open(path, bodyOf) {
    if (starting.isBusy) return;
    starting.run(async (ask) => {
      const { id } = await ask(path, await bodyOf());
      update({ id }, { isNewEntry: true });
    });
  }

  const players = kind === "maker" ? { role: "maker" } : { maker: chosen };
  const start = () => open("games", () => ({ rules, ...players }));

  function upload({ target }) {
    const [file] = target.files;
    if (file) open("games/upload", async () => ({ text: await file.text() }));
    target.value = ""; // so that the same file can be chosen again
  }

  function change(changes) {
    starting.stop();
    update(changes);
  }

  const { menu } = fieldsFor({ maker: chosen }, change);
  return html`
    <section class="card">
      <h2>${t("page-new-game")}</h2>
      <${Choice} kind="kinds" aria-label=${t("page-new-game")} options=${kinds()} value=${kind}
        onChange=${(name) => name === kind || change({ kind: name, choices: null, maker: null })} />
      <div class="line">
        <${Button} kind="primary" isOff=${starting.isBusy} onClick=${start}>${t("page-start")}<//>
      </div>
      <${ErrorLine} error=${starting.error ?? error}
        onFix=${(fix) => change({ choices: amended(rules, fix.choices) })} />
      <${Fold} title=${t("page-change-rules")} note=${choices && board?.description_in_play}
        isOpen=${Boolean(choices || maker)}>
        ${kind !== "maker" && menu("maker", t("page-the-computer"), makers)}
        <${RuleFields} forPlay choices=${rules} board=${board}
          onChange=${(changed) => change({ choices: changed })} />
      <//>
      <${Fold} title=${t("page-open-file")}>
        <input type="file" accept=".json" aria-label=${t("page-open-file")} onChange=${upload} />
      <//>
    </section>`;
}

function View({ state, update }) {
  useLayoutEffect(() => scrollTo(0, 0), [state.id]); // the list of games is a long way down
  if (state.id) return html`<${Game} key=${state.id} state=${state} update=${update} />`;
  return html`
    <div class="columns"><${NewGame} state=${state} update=${update} /><${SavedGames} /></div>`;
}

export const play = {
  title: () => t("page-play"),
  // `entered` has what is half entered or being read in a game; see game.js.
  initial: { id: null, kind: "classic", choices: null, maker: null, entered: {}, hasNotes: false },
  toAddress: ({ id }) => (id ? { game: id } : {}),
  fromAddress: (parameters) => ({ id: parameters.get("game") }),
  View,
};
