// The frame of the page, around the view that the address names.

import { count } from "./count/view.js";
import { play } from "./play/view.js";
import { puzzles } from "./puzzles/view.js";
import { Working } from "./shared/api.js";
import { Button, Select } from "./shared/controls.js";
import { html, render, useErrorBoundary } from "./shared/preact.js";
import { router } from "./shared/router.js";
import { footnote } from "./shared/transport.js";
import { chooseLanguage, language, languages, loadWords, t } from "./shared/words.js";
import { solve } from "./solve/view.js";

const VIEWS = { solve, play, puzzles, count };
const ICON = new URL("icon.svg", import.meta.url).href;

function LanguageSwitch() {
  const options = Object.entries(languages());
  const onChange = (code) => chooseLanguage(code).then(draw);
  return html`
    <${Select} aria-label=${t("page-language")} value=${language()} ...${{ options, onChange }} />`;
}

/** A state that cannot be drawn would come back with every visit, so there is a way out of it. */
function CurrentView({ name }) {
  const [failure, recover] = useErrorBoundary((error) => reportError(error));
  const [{ View, initial }, update] = [VIEWS[name], route.updaters[name]];
  function startAfresh() {
    update(initial);
    recover();
  }
  if (!failure) return html`<${View} state=${route.states[name]} update=${update} />`;
  return html`
    <div class="card" role="alert">
      <p>${t("page-broken")}</p>
      <${Button} onClick=${startAfresh}>${t("page-start-afresh")}<//>
    </div>`;
}

function Page() {
  const name = route.name();
  const tab = ([each, { title }]) => html`
    <a href=${route.addressOf(each)} aria-current=${each === name ? "page" : null}>${title()}</a>`;
  return html`
    <header>
      <h1><img src=${ICON} alt="" width="30" height="30" />Masterbrain</h1>
      <${LanguageSwitch} />
      <nav aria-label=${t("page-views")}>${Object.entries(VIEWS).map(tab)}</nav>
    </header>
    <${Working} />
    <main><${CurrentView} key=${name} name=${name} /></main>
    ${footnote() && html`<footer class="aside">${footnote()}</footer>`}`;
}

function draw() {
  document.documentElement.lang = language();
  document.title = `${VIEWS[route.name()].title()} · Masterbrain`;
  render(html`<${Page} />`, document.body);
}

await loadWords();
const route = router(VIEWS, draw);
addEventListener("redraw", draw);
draw();
