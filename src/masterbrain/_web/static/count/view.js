// The Count view, whose state is the question as the engine takes it. It is in English only.

import { useReply } from "../shared/api.js";
import { Check, Choice, ErrorLine, Field, Fold, fieldsFor, Select } from "../shared/controls.js";
import { html, useRef } from "../shared/preact.js";
import { grouped, t } from "../shared/words.js";
import { EXAMPLES } from "./examples.js";
import { CONDITIONS, inWords, Menu, THINGS } from "./menus.js";

const LONGEST_GROUPED = 3000;
const PAUSE = 250; // milliseconds
const TYPED = { maxlength: 1000, autocapitalize: "off" };
const TEXTS = ["question", "first", "second", "at_least", "at_most", "where", "groups"];
const FLAGS = ["repeats", "ordered", "onto", "deranged", "circle", "flip", "alike"];
const EMPTY = Object.fromEntries([...TEXTS.map((x) => [x, ""]), ...FLAGS.map((x) => [x, false])]);
const AIMS = [
  ["permutations", "Put them in order"],
  ["combinations", "Choose some; order does not matter"],
  ["bins", "Share them out into bins"],
];
const linesOf = (text) => text.split("\n").filter((line) => line.trim());

/** Of the state, just what the question on the screen asks about. */
function requestOf(state) {
  const isRow = !["combinations", "bins", "pascal"].includes(state.question);
  const [circle, flip] = [isRow && state.circle, isRow && state.flip];
  const [where, groups] = [state.where, state.groups].map(linesOf);
  const alike = state.question === "bins" && state.alike;
  const deranged = state.deranged && !circle && !flip;
  return { ...state, where, groups, circle, flip, alike, deranged, from_one: true };
}

function Answer({ reply: { count_text: digits, read_as: question }, conditions }) {
  const all = html`
    <${Field} label="All ${grouped(digits.length)} digits">
      <textarea readonly rows="6" value=${digits} />
    <//>`;
  const total = () => html`
    <p class=${digits.length > 30 ? "total long" : "total"}>
      <strong>${grouped(digits)}</strong> ${digits === "1" ? "way" : "ways"}
    </p>`;
  return html`
    <p class="read-as">${question}</p>
    <ul class="conditions">${conditions.map((text) => html`<li>Only if ${text}.</li>`)}</ul>
    ${digits.length > LONGEST_GROUPED ? all : total()}`;
}

/** The engine escapes whatever text its MathML holds. */
function Working({ explanation, mathml, members, legend, truncated, triangle }) {
  const [idea, , cases = ""] = explanation.split("\n\n");
  const formula = (__html) =>
    html`<p class="scroll" tabindex="0" dangerouslySetInnerHTML=${{ __html }} />`;
  const rows = html`
    <pre class="triangle scroll" tabindex="0" role="region" aria-label="Pascal’s triangle">
      ${triangle.join("\n")}
    </pre>`;
  const listed = html`
    <h3>${truncated ? `The first ${members.length}` : "All of them"}</h3>
    <p>${legend}</p>
    <ul class="members">${members.map((member) => html`<li>${member || "(empty)"}</li>`)}</ul>`;
  return html`
    <h3>The working</h3>
    ${triangle.length > 0 && rows}
    <p>${idea}</p>
    ${mathml.map(formula)}
    ${linesOf(cases).map((line) => html`<p class="aside">${line.replaceAll("*", "×")}</p>`)}
    ${members.length > 0 && listed}`;
}

function Question({ state, update, menu }) {
  const { question, first, second } = state;
  // A row with repeats is an assignment, which has its length first.
  const isRepeating = question === "assignments";
  const [things, many] = isRepeating ? ["second", "first"] : ["first", "second"];
  const aim = isRepeating || question === "anagrams" ? "permutations" : question;
  const ask = (other) => update({ question: other, first: state[things], second: state[many] });
  const repeat = () => update({ question: "assignments", first: second, second: first });

  const { input, textarea, check } = fieldsFor(state, update);
  const field = (name, label) => input(name, label, TYPED);
  const addThings = (text) =>
    update({ [things]: /[=-]/.test(state[things]) ? `${state[things]}, ${text}` : text });
  const addCondition = (text) => update({ where: [...linesOf(state.where), text].join("\n") });

  const details = {
    permutations: html`
      ${question !== "anagrams" && field(many, isRepeating ? "How many places?" : "How many of them? (empty for all)")}
      <${Check} label="A thing may be used again" checked=${isRepeating}
        onChange=${(isOn) => (isOn ? repeat() : ask("permutations"))} />
      ${check("circle", "In a circle, and not in a row")}
      ${check("flip", "A mirror image counts as the same")}
      ${isRepeating && check("onto", "Every thing is used")}
      ${question === aim && !state.circle && !state.flip && check("deranged", "Nothing stays in its own place")}`,
    combinations: html`
      ${field(many, "How many of them?")} ${check("repeats", "A thing may be chosen again")}`,
    bins: html`
      ${field(many, "How many bins?")}
      <div class="fields">
        ${field("at_least", "At least, in each")} ${field("at_most", "At most, in each")}
      </div>
      ${check("alike", "The bins are all alike")} ${check("ordered", "The order inside a bin matters")}`,
  };
  const bare = aim === "bins" ? "so many alike things" : "so many different things";
  return html`
    ${field(things, aim === "pascal" ? "Last row" : "What things do you have?")}
    <p class="aside">A number (${bare}), a word for its letters, or names with commas between them.</p>
    <${Menu} label="Add things" menu=${THINGS} onAdd=${addThings} />
    <${Choice} kind="aims" legend="What do you do with them?" options=${AIMS} value=${aim}
      onChange=${(other) => other === aim || ask(other)} />
    ${details[aim]}
    <${Menu} label="Add a condition" menu=${menu} onAdd=${addCondition} />
    <${Fold} key=${Boolean(state.where)} title="Conditions as text" isOpen=${state.where}>
      ${textarea("where", "One on each line", { ...TYPED, rows: 3 })}
      ${textarea("groups", "Names for some things, such as vowel=A,E,I", { ...TYPED, rows: 1 })}
    <//>`;
}

function View({ state, update }) {
  const request = requestOf(state);
  const { reply, error, isCurrent } = useReply("ways?lang=en", request, { pause: PAUSE });
  const shape = { combinations: "set", bins: "bins" }[state.question];
  const menu = CONDITIONS[shape ?? (request.circle || request.flip ? "circle" : "row")];
  const conditions = request.where.map((text) => inWords(text, menu));
  const examples = [["", "See an example…"], ...Object.keys(EXAMPLES).map((x) => [x, x])];
  const answer = useRef();
  function showExample(title) {
    update({ ...EMPTY, ...EXAMPLES[title] }, { isNewEntry: true });
    answer.current.scrollIntoView({ block: "nearest" });
  }
  const waiting = !error && html`<p class="aside" aria-hidden="true">Counting…</p>`;
  return html`
    <div class="columns count" lang="en">
      <section class="card">
        <h2>What shall we count?</h2>
        <${Select} aria-label="Examples" options=${examples} value=""
          onChange=${showExample} />
        <${Question} ...${{ state, update, menu }} />
      </section>
      <section class="card answer-card" ref=${answer}>
        <div role="status">${isCurrent ? html`<${Answer} ...${{ reply, conditions }} />` : waiting}</div>
        <${ErrorLine} error=${error} />
        ${isCurrent && html`<${Working} ...${reply} />`}
      </section>
    </div>`;
}

export const count = {
  title: () => t("page-count"),
  initial: { ...EMPTY, ...EXAMPLES["Mastermind codes"] },
  toAddress: (state) => [...TEXTS, ...FLAGS].filter((x) => state[x]).map((x) => [x, state[x]]),
  fromAddress(parameters) {
    if (!parameters.has("question")) return {};
    const texts = TEXTS.map((name) => [name, parameters.get(name) ?? ""]);
    const flags = FLAGS.map((name) => [name, parameters.get(name) === "true"]);
    return Object.fromEntries([...texts, ...flags]);
  },
  View,
};
