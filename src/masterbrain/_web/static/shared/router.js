// Holds each view's one state object, and keeps it in the address and in storage.
//
// A view has a `title()`, its component `View`, an `initial` state that JSON can hold,
// `toAddress(state)` for the parameters that can be shared, and `fromAddress(parameters, state)`
// for the changes to make when the address says something else.

import { setHash } from "./address.js";
import { keep, recall } from "./memory.js";

export function router(views, onChange) {
  const [states, updaters] = [{}, {}];
  let current;

  const queryOf = (name) => String(new URLSearchParams(views[name].toAddress(states[name])));
  const addressOf = (name) => `#${name}?${queryOf(name)}`.replace(/\?$/, "");

  function change(name, changes, options) {
    states[name] = { ...states[name], ...changes };
    keep(name, states[name]);
    if (name === current) setHash(addressOf(name), options);
  }

  /** A page carries on where it was left if it is opened with no parameters, or is reloaded. */
  function follow({ isOpening }) {
    const [, asked, query = ""] = /^#?([^?]*)(?:\?(.*))?/s.exec(location.hash);
    const names = [asked, recall("view"), ...Object.keys(views)];
    current = names.find((name) => Object.hasOwn(views, name));
    keep("view", current);
    const parameters = new URLSearchParams(query);
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const isKept = !query || (isReload && recall(current)); // the address may be behind
    const isSame = (isOpening && isKept) || String(parameters) === queryOf(current);
    change(current, isSame ? {} : views[current].fromAddress(parameters, states[current]));
  }

  for (const [name, { initial }] of Object.entries(views)) {
    states[name] = { ...initial, ...recall(name) };
    updaters[name] = (changes, options) => {
      change(name, typeof changes === "function" ? changes(states[name]) : changes, options);
      queueMicrotask(onChange);
    };
  }
  addEventListener("hashchange", () => {
    follow({ isOpening: false });
    onChange();
  });
  follow({ isOpening: true });
  return { name: () => current, addressOf, states, updaters };
}
