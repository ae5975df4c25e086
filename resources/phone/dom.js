// The only ways that anything gets into the page. Strings always become text, never markup.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}`);
  return element;
}

/** @type {{canPlay: boolean, words: Record<string, string>}} */
const start = JSON.parse(byId("start").textContent ?? "");

export const canPlay = start.canPlay;

/**
 * One of the laptop's phrases, with `value` in place of %1.
 * @param {string} name
 * @param {string | number} [value]
 */
export function say(name, value = "") {
  return (start.words[name] ?? name).replace("%1", () => String(value));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} act
 * @param {...(Node | string)} children
 */
export function button(className, act, ...children) {
  const element = make("button", className, ...children);
  element.addEventListener("click", act);
  return element;
}

/**
 * A button that sends `tap`, and is disabled if there is none.
 * @param {(tap: import("./types.js").Tap) => void} send
 * @param {import("./types.js").Tap | null | undefined} tap
 * @param {...(Node | string)} children
 */
export function tapButton(send, tap, ...children) {
  const element = button("", () => tap && send(tap), ...children);
  element.disabled = !tap;
  element.value = JSON.stringify(tap); // So that fill() tells apart two that look alike.
  return element;
}

/**
 * Leaves the content alone if it would look the same, which keeps the focus and any tap that is under way.
 * @param {HTMLElement} parent
 * @param {...(Node | string)} children
 * @returns {boolean} Whether it changed.
 */
export function fill(parent, ...children) {
  const draft = make("div", "", ...children);
  if (draft.innerHTML === parent.innerHTML) return false;
  parent.replaceChildren(...draft.childNodes);
  return true;
}

export const FACES = [1, 2, 3, 4, 5, 6];

/** @param {number} face */
export function die(face) {
  const pips = Array.from({ length: face }, () => make("i", ""));
  const element = make("span", "die", ...pips);
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", String(face));
  return element;
}

/** @param {import("./types.js").Standing} player */
export function avatar(player) {
  const element = make("span", "avatar", [...player.name][0] ?? "");
  element.style.background = player.colour;
  element.setAttribute("aria-hidden", "true");
  return element;
}
