// The Solve view: one board of rows, the verdict beside it, and all else in folds.

import { useReply } from "../shared/api.js";
import { Button, ErrorLine, Finding, Fold } from "../shared/controls.js";
import { symbolsOf } from "../shared/pegs.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../shared/preact.js";
import { amended, RuleFields } from "../shared/rules.js";
import { litBy, Stepper, stepsOf } from "../shared/steps.js";
import { t } from "../shared/words.js";
import { BlankChoices, Board } from "./board.js";
import { useEngine } from "./engine.js";
import { Known } from "./known.js";
import { Secrets } from "./secrets.js";
import * as game from "./state.js";
import { Verdict } from "./verdict.js";

const find = (selector) => document.querySelector(`.solve ${selector}`);

function enter(element, stop = element) {
  stop?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

/** Where an action leads, once it has been drawn. No reply moves the focus. */
const PLACES = {
  editor: () => enter(find(".editor"), find(".editor .slots [tabindex='0']")),
  answer: () => enter(find(".editor"), find(".answer-entry :checked")),
  row: (row) => enter(find(`.board .row:nth-child(${row}) .tools button`)),
  gap: () => enter(find(".draft :is(.chips button, .gap input)")),
  field: (name) => enter(find(`[name=${name}]`) ?? find("[name=game]")),
  secret: () => enter(find(".known .entry"), find(".known .slots [tabindex='0']")),
  verdict: () => find(".verdict").focus({ preventScroll: true }),
};

// The verdict that an action asked for is scrolled into view, unless the user has moved on.
let isVerdictAwaited = false;
function moveOn() {
  isVerdictAwaited = false;
}
for (const event of ["pointerdown", "keydown", "wheel"]) addEventListener(event, moveOn, true);

/** Gives `show(place)`, which goes there after the next drawing. */
function useShowing(isStale) {
  const wanted = useRef();
  useLayoutEffect(() => {
    wanted.current?.();
    wanted.current = null;
    if (isStale || !isVerdictAwaited) return;
    enter(find(".headline") ?? find(".draft h2") ?? find(".board > .error"), null);
    moveOn();
  });
  return (place, detail) => {
    wanted.current = () => PLACES[place]?.(detail);
    isVerdictAwaited = place === "verdict" || place === "headline";
  };
}

function View({ state, update }) {
  const [isMidLine, setMidLine] = useState(false);
  const engine = useEngine(state, update, isMidLine);
  const { verdict: judged, reading, isStale } = engine;
  const show = useShowing(isStale);
  const hasRows = judged?.clues.length > 0;
  const opened = (name, isOpen = true) => ({ open: { ...state.open, [name]: isOpen } });
  const fold = (name, isOffered) => ({
    kind: name,
    isOffered: Boolean(isOffered),
    isOpen: Boolean(state.open[name]),
    onToggle: (isOpen) => update(opened(name, isOpen)),
  });
  const chooseRules = (rules) => update((now) => game.recorded(now, { rules }));

  const isWhyOpen = state.open.why && judged?.can_explain;
  const why = useReply(isWhyOpen ? "verdict/explanation" : null, engine.asked);
  const explained = why.isCurrent && why.reply;
  const steps = useMemo(() => explained && stepsOf(explained, judged.rules), [explained]);
  const lit = steps && !isStale ? litBy(steps[state.step] ?? steps.at(-1)) : null;

  /** A fix with no choices leaves the value to the user. */
  function onFix({ choices, changes }) {
    const [name] = Object.keys(changes);
    if (Object.keys(choices).length > 0) {
      chooseRules(amended(state.rules, choices));
      return show("verdict");
    }
    update(opened(game.CONDITIONS.includes(name) ? "known" : "rules"));
    show(name === "secret" ? "secret" : "field", name);
  }

  function onUse(code) {
    update({ editor: { ...game.NEW_ROW, guess: symbolsOf(code, judged) }, ...opened("editor") });
    show("answer");
  }

  function onAdd() {
    update(opened("editor"));
    show("editor");
  }

  const props = { state, update, engine, show, fold, onFix, onUse, onAdd, lit, setMidLine };
  const isBlank = game.isBlank(state);
  const isOnlyAGuess = judged?.next_guess && !judged.verdict.lies;
  const details = judged ? [...judged.details.flat(), ...judged.assumed] : [];
  const stepper = html`
    <${Stepper} steps=${steps} index=${state.step} clues=${judged?.clues} board=${judged}
      onIndex=${(step) => update({ step })} />
    ${explained?.key?.map((text) => html`<p class="aside">${text}</p>`)}`;
  return html`
    <div class="solve columns">
      <${Board} ...${props} />
      <section class="card">
        <${Verdict} ...${props} />
        <${Fold} title=${isOnlyAGuess ? t("page-known-so-far") : t("page-why")}
          ...${fold("why", judged?.can_explain)}>
          <${ErrorLine} error=${why.error} />${steps && stepper}
        <//>
        <${Fold} title=${t("page-secrets")} ...${fold("secrets", hasRows && judged.scopes?.length)}>
          <${Secrets} ...${props} />
        <//>
        <${Fold} title=${t("page-known")} ...${fold("known", true)}
          note=${Object.keys(state.known).length > 0 && t("page-known-in-use")}>
          <${Known} ...${props} />
        <//>
        <${Fold} title=${t("page-rules")} ...${fold("rules", true)}>
          <p class="aside">${reading?.description}</p>
          ${game.isOnBlank(state) && !isBlank && html`<${BlankChoices} ...${props} />`}
          <${RuleFields} choices=${state.rules} board=${reading} onChange=${chooseRules} fromRows
            keptByPresets=${["lies"]} />
          <${Button} kind="fix" isOff=${Object.keys(state.rules).length === 0}
            onClick=${() => chooseRules({})}>${t("page-forget-rules")}<//>
        <//>
        <${Fold} title=${t("page-details")} ...${fold("details", judged && !isBlank)}>
          ${details.map((finding) => html`<${Finding} ...${{ finding, onFix }} />`)}
        <//>
      </section>
    </div>`;
}

const { initial, toAddress, fromAddress } = game;
export const solve = { title: () => t("page-solve"), initial, toAddress, fromAddress, View };
