// The saved games, the last played first, and the deleted ones.

import { useAction, useReply } from "../shared/api.js";
import { Button, Check, Confirm, ErrorLine, Fold } from "../shared/controls.js";
import { html, useRef, useState } from "../shared/preact.js";
import { capital, sayTime, t } from "../shared/words.js";

const PAGE = 20;

export function titleOf(role, mayLie) {
  if (role === "breaker") return mayLie ? t("page-with-a-lie") : t("page-classic");
  return role === "maker" ? t("page-you-make") : t("page-at-another-board");
}

const timeOf = (game) => sayTime(game.saved_at * 1000);

function Summary({ game }) {
  const unfinished = game.moves ? t("page-unfinished", { n: game.moves }) : t("page-not-begun");
  return html`
    <b>${titleOf(game.role, game.may_lie)}</b>
    <span>${game.result ? capital(game.result) : unfinished}</span>
    <span class="aside">${timeOf(game)}</span>`;
}

export function SavedGames() {
  const [most, setMost] = useState(PAGE);
  const [isUnfinished, setUnfinished] = useState(false);
  const [showsDeleted, setShowsDeleted] = useState(false);
  const kept = useReply(`games?limit=${most + 1}&unfinished=${isUnfinished}`);
  const deleted = useReply("games?limit=1000&deleted=true");
  const changing = useAction();
  const card = useRef();
  const games = kept.reply ?? [];

  function change({ id }, how) {
    card.current.focus({ preventScroll: true }); // the button is about to go
    changing.run(async (ask) => {
      await ask(`games/${id}/${how}`, {});
      setShowsDeleted(true);
      kept.refresh();
      deleted.refresh();
    });
  }

  const keptItem = (game) => html`
    <li key=${game.id}>
      <a href="#play?game=${game.id}"><${Summary} game=${game} /></a>
      <${Button} kind="quiet" once aria-label=${t("page-delete-game", { time: timeOf(game) })}
        onClick=${() => change(game, "delete")}>×<//>
    </li>`;
  const deletedItem = (game) => html`
    <li key=${game.id}>
      <div><${Summary} game=${game} /></div>
      <p class="line">
        <${Button} once onClick=${() => change(game, "restore")}>${t("page-bring-back")}<//>
        <${Confirm} question=${t("page-erase-game-question")}
          onConfirm=${() => change(game, "erase")}>${t("page-erase-game")}<//>
      </p>
    </li>`;
  const none = isUnfinished ? t("page-none-unfinished") : t("page-no-games");
  const filter = html`
    <${Check} label=${t("page-only-unfinished")} checked=${isUnfinished} onChange=${setUnfinished} />`;
  const showMore = () => setMost(most + PAGE);
  const more = html`
    <${Button} isOff=${games.length <= most} onClick=${showMore}>${t("page-more-games")}<//>`;
  const bin = html`
    <${Fold} title=${t("page-deleted-games")} isOpen=${showsDeleted} onToggle=${setShowsDeleted}>
      <ul class="games deleted">${deleted.reply?.map(deletedItem)}</ul>
    <//>`;
  return html`
    <section class="card" tabindex="-1" ref=${card}>
      <h2>${t("page-your-games")}</h2>
      ${(games.length > 1 || isUnfinished) && filter}
      <${ErrorLine} error=${changing.error ?? kept.error} />
      ${kept.isCurrent && games.length === 0 && html`<p class="aside">${none}</p>`}
      <ul class="games kept">${games.slice(0, most).map(keptItem)}</ul>
      ${games.length > PAGE && more}
      ${deleted.reply?.length > 0 && bin}
    </section>`;
}
