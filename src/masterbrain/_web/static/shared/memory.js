// What the page remembers. A tab keeps its own copy over a reload; a new tab gets the latest.

const VERSION = 1;
const LONGEST = 300_000; // characters; saved games need the rest of the browser's small allowance
const STORAGES = ["sessionStorage", "localStorage"];
const keyOf = (name) => `masterbrain.page.${name}`;

export function load(storage, key) {
  try {
    const { version, value } = JSON.parse(window[storage].getItem(key));
    return version === VERSION ? value : null;
  } catch {
    return null;
  }
}

/** Null removes the key. False if the browser's storage is blocked or full. */
export function store(storage, key, value) {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

export const recall = (name) => load(STORAGES[0], keyOf(name)) ?? load(STORAGES[1], keyOf(name));

/** What cannot be kept is forgotten, so that no older state comes back in its place. */
export function keep(name, value) {
  const fits = JSON.stringify(value).length <= LONGEST;
  for (const storage of STORAGES) {
    if (!fits || !store(storage, keyOf(name), value)) store(storage, keyOf(name), null);
  }
}
