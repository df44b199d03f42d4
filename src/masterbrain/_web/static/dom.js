// Building the page. Text only ever becomes text nodes, so nothing a user types can be markup.

const SVG_TAGS = new Set(["svg", "polyline", "circle", "line", "text"]);

/** An element from "tag.class.class", optional attributes, and children. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, rest);
}

/** Replace an element's children, keeping the keyboard's place if it was among them. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const controlsNow = () => [...element.querySelectorAll("button, input, select, summary")];
  const place = focused && controlsNow().indexOf(focused);
  element.replaceChildren(
    ...children.flat(Number.POSITIVE_INFINITY).filter((child) => child || child === 0),
  );
  if (focused && document.activeElement !== focused) {
    const name = (control) => control.id || (control.ariaLabel ?? control.textContent);
    const controls = controlsNow();
    const same = controls.find((control) => name(control) === name(focused));
    (focused.isConnected ? focused : (same ?? controls[place - 1] ?? controls.at(-1)))?.focus({
      preventScroll: true,
    });
  }
  return element;
}

export function button(label, onclick, { kind = "", ...attributes } = {}) {
  return h(`button.${kind}`, { type: "button", onclick, ...attributes }, label);
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** A drop-down list of [value, text] pairs. */
export function select(options, chosen, onchange) {
  return h(
    "select",
    { onchange: (event) => onchange(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

export function card(title, ...children) {
  return h("section.card", title && h("h2", title), ...children);
}

/** A line that screen readers announce when it changes. */
export function errorLine() {
  const element = h("p.error", { role: "alert" });
  element.show = (error) => fill(element, error && sentence(error.message));
  return element;
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function debounced(action, milliseconds = 150) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
