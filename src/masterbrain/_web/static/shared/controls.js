// Ordinary controls, drawn from their properties.

import { html, useId, useLayoutEffect, useRef, useState } from "./preact.js";
import { afterPress } from "./press.js";
import { capital, t } from "./words.js";

/**
 * `isOff` stands in for `disabled`, which would drop the focus. With `once` it acts once on a double
 * click, even if another button takes its place in between.
 */
export function Button({ kind, isOff, once, onClick, ...more }) {
  const act = (event) => isOff || (once && event.detail > 1) || onClick(event);
  return html`
    <button type="button" class=${kind} aria-disabled=${isOff ? "true" : null} onClick=${act}
      ...${more} />`;
}

export function Field({ label, children }) {
  return html`<label class="field"><span>${label}</span>${children}</label>`;
}

/** A text field that gives its text on Enter or on being left, and so never half typed. */
export function TextField({ label, value, onCommit, ...more }) {
  const [typed, setTyped] = useState(null);
  function commit() {
    if (typed === null) return;
    onCommit(typed.trim());
    setTyped(null);
  }
  return html`
    <${Field} label=${label}>
      <input spellcheck=${false} autocapitalize="off" value=${typed ?? value ?? ""}
        onInput=${({ target }) => setTyped(target.value)} onBlur=${() => afterPress(commit)}
        onKeyDown=${({ key }) => key === "Enter" && commit()} ...${more} />
    <//>`;
}

/** A drop-down list of [value, text] pairs. */
export function Select({ options, onChange, ...more }) {
  return html`
    <select onChange=${({ target }) => onChange(target.value)} ...${more}>
      ${options.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`)}
    </select>`;
}

/** It goes by `checked`, as a redraw during the click may already have reset the box. */
export function Check({ label, checked, onChange, ...more }) {
  return html`
    <label class="check">
      <input type="checkbox" checked=${checked} onClick=${() => onChange(!checked)} ...${more} />
      ${label}
    </label>`;
}

/** Labelled controls, each for one of the `values` by its name. `change` gets {name: value}. */
export function fieldsFor(values, change) {
  const setting = (name) => (value) => change({ [name]: value });
  const text = (tag) => (name, label, more) =>
    html`
    <${Field} label=${label}>
      <${tag} value=${values[name]} spellcheck=${false} ...${more}
        onInput=${({ target }) => setting(name)(target.value)} />
    <//>`;
  const menu = (name, label, options, more) => html`
    <${Field} label=${label}>
      <${Select} value=${values[name] ?? options[0]?.[0]} onChange=${setting(name)}
        ...${{ name, options, ...more }} />
    <//>`;
  const check = (name, label, checked = values[name]) => html`
    <${Check} ...${{ name, label, checked }} onChange=${setting(name)} />`;
  return { input: text("input"), textarea: text("textarea"), menu, check };
}

/** Radio buttons from [value, text, spoken name]. A tap on the chosen one counts too. */
export function Choice({ legend, options, value, onChange, kind = "", ...more }) {
  const name = useId();
  const option = ([each, text, spoken]) => html`
    <label key=${each}>
      <input type="radio" name=${name} checked=${each === value} aria-label=${spoken}
        onClick=${() => onChange(each)} />
      <span>${text}</span>
    </label>`;
  return html`
    <fieldset class="choice ${kind}" ...${more}>
      ${legend && html`<legend>${legend}</legend>`}
      <div>${options.map(option)}</div>
    </fieldset>`;
}

/** What it holds is drawn only while it is open. Without `onToggle` it keeps that to itself. */
export function Fold({ title, note, isOpen, onToggle, isOffered = true, kind = "", children }) {
  const own = useState(Boolean(isOpen));
  const [open, setOpen] = onToggle ? [isOpen, onToggle] : own;
  function toggle(event) {
    event.preventDefault();
    setOpen(!open);
  }
  if (!isOffered) return null;
  return html`
    <details class="fold ${kind}" open=${open}>
      <summary onClick=${toggle}>${title}${note && html` <span class="aside">${note}</span>`}</summary>
      ${open && children}
    </details>`;
}

/** A key handler that calls `action` on Escape, unless something inside has taken the key. */
export function onEscape(action) {
  return (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    action();
  };
}

/** A button that asks first. "No" takes the focus, so a second Enter does no harm. */
export function Confirm({ question, onConfirm, mayAsk = () => true, ...more }) {
  const [asked, setAsked] = useState(null);
  const whole = useRef();
  const isAsking = asked === question;
  useLayoutEffect(() => {
    if (isAsking) whole.current.querySelector(".question button:last-child").focus();
    else setAsked(null);
  }, [isAsking]);
  function close() {
    whole.current.firstChild.focus({ preventScroll: true });
    setAsked(null);
  }
  function agree() {
    close();
    onConfirm();
  }
  const asking = html`
    <span class="question" role="group" aria-label=${question}>
      <span>${question}</span>
      <${Button} once onClick=${agree}>${t("page-yes")}<//>
      <${Button} onClick=${close}>${t("page-no")}<//>
    </span>`;
  return html`
    <span class="confirm" ref=${whole} onKeyDown=${isAsking ? onEscape(close) : null}>
      <${Button} aria-expanded=${isAsking} onClick=${() => mayAsk() && setAsked(question)} ...${more} />
      ${isAsking && asking}
    </span>`;
}

/** Buttons in `columns` that are one tab stop, with the arrow keys moving among them. */
export function Grid({ columns, ...more }) {
  const grid = useRef();
  const buttons = () => [...grid.current.querySelectorAll("button")];
  function restOn(stop) {
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  }
  useLayoutEffect(() => restOn(grid.current.querySelector('button[tabindex="0"]') ?? buttons()[0]));
  function move(event) {
    const at = buttons().indexOf(event.target);
    const first = at - (at % columns);
    const across = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: first + columns - 1 };
    const next = { ...across, ArrowUp: at - columns, ArrowDown: at + columns }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    buttons()[next]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }
  return html`
    <div ref=${grid} onKeyDown=${move} onfocusin=${({ target }) => restOn(target)} ...${more} />`;
}

/** A button for each of the engine's fixes, if there is an `onFix` to take it. */
export function Fixes({ fixes = [], onFix }) {
  const button = (fix) => html` <${Button} kind="fix" onClick=${() => onFix(fix)}>${fix.label}<//>`;
  return onFix && fixes.map(button);
}

/** One of the engine's statements. */
export function Finding({ finding: { text, fixes, detail }, onFix }) {
  return html`<p class=${detail ? "detail" : null}>${text}<${Fixes} ...${{ fixes, onFix }} /></p>`;
}

/** A line that screen readers announce. It offers another try where that may help. */
export function ErrorLine({ error, onFix }) {
  const { message = "", reply, retry } = error ?? {};
  return html`
    <p class="error" role="alert">
      ${error && capital(reply?.sentence ?? message)}
      <${Fixes} fixes=${reply?.fixes} onFix=${onFix} />
      ${retry && html` <${Button} onClick=${retry}>${t("page-try-again")}<//>`}
    </p>`;
}

/** Scrolls no further than it must, and never while someone is writing. */
export function reveal(element) {
  const isWriting = document.activeElement.matches("textarea, input:not([type])");
  if (!isWriting) element?.scrollIntoView({ block: "nearest" });
}
