// The keycaps, and the list in which each control can be given another key.
import { DIRECTIONS, HELD } from "./catalog.js";
import { find, focusHandheld, make, tell } from "./dom.js";

/** @typedef {import("./keys.js").KeyMap} KeyMap */

/** With these held, other keys are the browser's shortcuts. macOS reports Caps Lock as staying down. */
const UNUSABLE_KEYS = /^(Control|Alt|Meta|OS|CapsLock)/;

/** @param {KeyMap} keyMap */
export function showKeycaps(keyMap) {
  for (const cap of document.querySelectorAll("[data-cap]")) {
    cap.textContent = keyMap.cap(Number(cap.getAttribute("data-cap")));
  }
}

/** @param {KeyMap} keyMap @param {string} label @param {number} bit @param {number[]} shown */
function chooser(keyMap, label, bit, shown) {
  const cap = make("kbd", { "data-cap": bit });
  const button = make("button", { title: `Choose another key for ${label}` }, label, " ", cap);
  let listening = false;
  let pointed = false;
  const stop = () => {
    listening = false;
    showKeycaps(keyMap);
  };
  button.addEventListener("click", ({ detail }) => {
    listening = true;
    pointed = detail > 0;
    button.focus();
    cap.textContent = "press a key";
  });
  button.addEventListener("blur", stop);
  button.addEventListener("keydown", (event) => {
    if (!listening || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    if (UNUSABLE_KEYS.test(event.code))
      return tell(`The browser keeps ${event.key} for itself. Choose another key.`);
    if (event.code && event.code !== "Escape") keyMap.choose(bit, event.code, shown);
    stop();
    if (pointed) focusHandheld();
  });
  return button;
}

/** All that a player can hold on a board. The directions work on every one. @param {import("./catalog.js").Board} board */
export function controlsOf({ hardware }) {
  const controls = [
    ...DIRECTIONS.map((name) => ({ label: name.toUpperCase(), bit: HELD[name] })),
    ...hardware.controls.filter(({ bit }) => bit > HELD.right),
  ];
  if (!controls.some(({ bit }) => bit === HELD.start))
    controls.push({ label: "PAUSE", bit: HELD.start });
  return controls;
}

/** @param {KeyMap} keyMap @param {import("./catalog.js").Board} board */
export function listKeys(keyMap, board) {
  const controls = controlsOf(board);
  const shown = controls.map(({ bit }) => bit);
  find("#keys").replaceChildren(
    ...controls.map(({ label, bit }) => chooser(keyMap, label, bit, shown)),
  );
  showKeycaps(keyMap);
}
