// What each key does in the game, under the handheld.
import { DIRECTIONS, HELD } from "./catalog.js";
import { find, make } from "./dom.js";

/** @typedef {import("./catalog.js").Board} Board */

/** The engine's font has arrows where text has these control codes. */
const ARROW_CODES = "\x1c\x1d\x1e\x1f";
const ARROWS = "↑↓←→";

/** Where there is no keyboard, the style sheet shows the board's own word in place of the key. @param {string} word @param {number[]} bits */
const keysFor = (word, bits) =>
  make(
    "span",
    { class: "keyed" },
    make("b", {}, word),
    ...bits.map((bit) => make("kbd", { "data-cap": bit })),
  );

/** @param {string} label As the console shows it, such as "STICK", a space and an arrow. @param {Board} board */
function withKeys(label, { hardware }) {
  const words = label.match(/[\p{L}\p{N}]+|./gsu) ?? [];
  return words.map((word, index) => {
    const arrow = ARROW_CODES.indexOf(word);
    if (arrow >= 0) return keysFor(ARROWS[arrow], [HELD[DIRECTIONS[arrow]]]);
    const control = hardware.controls.find((each) => each.label === word);
    if (control) return keysFor(word, [control.bit]);
    if (word !== hardware.axes.toUpperCase()) return word.toLowerCase();
    const namesItsArrows = ARROW_CODES.includes(words[index + 2] ?? "none");
    return keysFor(word, namesItsArrows ? [] : DIRECTIONS.map((name) => HELD[name]));
  });
}

/** @param {string} action @param {(Node | string)[]} keys */
const entry = (action, keys, kind = "") =>
  make("div", { class: kind }, make("dt", {}, action.toLowerCase()), make("dd", {}, ...keys));

/**
 * Follow it with showKeycaps.
 * @param {import("./module.js").Instance} instance
 * @param {string} game Its name, or nothing for an image that does not say.
 * @param {Board} board
 */
export function showLegend(instance, game, board) {
  const entries = [];
  for (let index = 0; game; index++) {
    const [action, label] = instance.text("action", game, index).split("\t");
    if (!action) break;
    if (label) entries.push(entry(action, withKeys(label, board)));
  }
  if (board.hardware.axes !== "none")
    entries.push(entry("gently", [keysFor("", [HELD.shift])], "keys-only"));
  entries.push(entry("pause", [keysFor("", [HELD.start])], "keys-only"));
  find("#legend").replaceChildren(...entries);
}
