// The steps of an explanation, with the rows and pegs that each part uses.

import { Button } from "./controls.js";
import { Code, Row } from "./pegs.js";
import { html, useState } from "./preact.js";
import { t } from "./words.js";

/** Gives each step the symbols that the words so far have `placed`, and those that are `out`. */
function withKnowledge(steps, { pegs }) {
  let placed = Array(pegs).fill("");
  let out = [];
  return steps.map((step) => {
    for (const { kind, most, position, symbols } of step.facts ?? []) {
      if (kind === "count" && most === 0) out = [...out, ...symbols];
      if (kind === "position" && symbols.length === 1)
        placed = placed.with(position - 1, symbols[0]);
    }
    return { ...step, out, placed };
  });
}

function remark(sentences, rows = []) {
  return { rows, parts: sentences.map((text) => ({ text, rows, symbols: [], depth: 0 })) };
}

/** The conflict, whose deductions are then dropped; the way to a single secret; the summary. */
export function stepsOf({ premise, conflict, steps, summary, count }, rules) {
  const supposed = conflict ? [remark([conflict.text], conflict.rows), ...conflict.steps] : [];
  const onward = conflict && count > 1 ? [] : steps;
  const [first, ...later] = [...onward, remark(summary)];
  const lead = conflict ? onward.length > 0 && conflict.closing : premise;
  return [
    ...withKnowledge(supposed, rules).map((step) => ({ ...step, supposed: true })),
    ...withKnowledge([{ ...first, lead }, ...later], rules),
  ];
}

/** What a step uses outside its suppositions, as `Row` takes it. */
export function litBy({ rows, parts, supposed, out }) {
  const outer = parts.filter((part) => part.depth <= (supposed ? 1 : 0));
  return { rows, symbols: outer.flatMap((part) => part.symbols), out };
}

/** A step's parts. A supposition can fold its consequences away; `onPart` follows the reader. */
export function Parts({ parts, current, onPart }) {
  const heads = parts.filter((part) => part.depth === parts[0].depth);
  return heads.map((part, place) => {
    const next = heads[place + 1];
    const under = parts.slice(parts.indexOf(part) + 1, next && parts.indexOf(next));
    const point = () => onPart?.(part);
    const kind = part === current ? "current" : null;
    const reading = { class: kind, tabindex: 0, onFocus: point, onPointerEnter: point };
    if (under.length === 0) return html`<p ...${reading}>${part.text}</p>`;
    return html`
      <details open>
        <summary ...${reading}>${part.text}</summary>
        <${Parts} parts=${under} current=${current} onPart=${onPart} />
      </details>`;
  });
}

/** A step with copies of its rows, as the game's own may be off screen. */
function Step({ step, clues, board }) {
  const [part, setPart] = useState(null);
  const lit = step.parts.includes(part) ? { ...part, out: step.out } : litBy(step);
  const row = (number) => html`<${Row} clue=${clues[number - 1]} ...${{ number, board, lit }} />`;
  return html`
    <div class="step">
      ${step.lead && html`<p><strong>${step.lead}</strong></p>`}
      <div class="parts">
        <${Parts} parts=${step.parts} current=${part} onPart=${setPart} />
      </div>
      <ol class="rows">${step.rows.map(row)}</ol>
    </div>`;
}

/** The step of `stepsOf` at `index`, with buttons and arrow keys that ask for another. */
export function Stepper({ steps, index, onIndex, clues, board }) {
  const at = Math.min(index, steps.length - 1);
  const go = (wanted) => steps[wanted] && onIndex(wanted);
  const onKeyDown = ({ key }) => go(at + { ArrowLeft: -1, ArrowRight: 1 }[key]);
  const step = steps[at];
  return html`
    <div class="stepper" role="group" aria-label=${t("page-explanation")} onKeyDown=${onKeyDown}>
      <div class="pager">
        <${Button} isOff=${at === 0} onClick=${() => go(at - 1)}>${t("page-back")}<//>
        <strong>${t("page-step-of", { step: at + 1, steps: steps.length })}</strong>
        <${Button} isOff=${!steps[at + 1]} onClick=${() => go(at + 1)}>${t("page-next")}<//>
      </div>
      <div aria-live="polite"><${Step} key=${at} ...${{ step, clues, board }} /></div>
      <div class="line">
        <span class="aside">${step.supposed ? t("page-code-supposed") : t("page-code-so-far")}</span>
        <${Code} code=${step.placed} board=${board} />
      </div>
    </div>`;
}
