// The key map: the desktop's, with the player's own choices over it.
import { recallEntries, remember, whenStorageChanges } from "./storage.js";

const NAME = "keys";
/** Tab has to move the focus in a page. @type {Record<string, string>} */
const STAND_INS = { Tab: "Backspace" };
/** @type {Record<string, string>} */
const CAPS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backspace: "Bksp",
  ShiftLeft: "Shift",
};

/** For controls whose keys have all been chosen for others. */
const SPARE_KEYS = Array.from("UIOPJKLNMBVGHTYREF", (letter) => `Key${letter}`);

/** From a key's place to its control. @returns {Map<string, number>} */
const recallChoices = () => new Map(recallEntries(NAME).filter(([, bit]) => Number.isInteger(bit)));

export class KeyMap {
  /** @type {[string, number][]} */
  #usual;
  #chosen = recallChoices();
  /** What is printed on the player's keys, where the browser says. @type {Map<string, string> | undefined} */
  #layout;

  /** @param {import("./module.js").Instance} instance */
  constructor(instance) {
    this.#usual = Array.from({ length: instance.call("key_count") }, (_, index) => {
      const code = instance.text("key_code", index);
      return [STAND_INS[code] ?? code, instance.call("key_control", index)];
    });
    whenStorageChanges(() => (this.#chosen = recallChoices()));
  }

  async learnLayout() {
    this.#layout = await Object(navigator)
      .keyboard?.getLayoutMap()
      .catch(() => undefined);
  }

  #bindings() {
    const rebound = new Set(this.#chosen.values());
    const left = this.#usual.filter(([code, bit]) => !rebound.has(bit) && !this.#chosen.has(code));
    const bindings = new Map([...this.#chosen, ...left]);
    for (const [, bit] of this.#usual) {
      if ([...bindings.values()].includes(bit)) continue;
      bindings.set(SPARE_KEYS.find((code) => !bindings.has(code)) ?? "none", bit);
    }
    return [...bindings];
  }

  /** The control of a key, or 0. @param {string} code */
  control(code) {
    return this.#bindings().find(([each]) => each === code)?.[1] ?? 0;
  }

  /** @param {number} control */
  #keyOf(control) {
    return this.#bindings().find(([, bit]) => bit === control)?.[0];
  }

  /** What to print on a control's keycap. @param {number} control */
  cap(control) {
    const code = this.#keyOf(control) ?? "none";
    return CAPS[code] ?? this.#layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
  }

  /**
   * If the key is on the cap of another control that is shown, the two swap.
   * @param {number} control @param {string} code @param {number[]} shown
   */
  choose(control, code, shown) {
    this.#chosen = recallChoices();
    const [rival, former] = [this.control(code), this.#keyOf(control)];
    const swaps = rival !== control && shown.includes(rival) && this.#keyOf(rival) === code;
    if (former) this.#chosen.delete(former);
    if (swaps && former) this.#chosen.set(former, rival);
    this.#chosen.set(code, control);
    remember(NAME, JSON.stringify(Object.fromEntries(this.#chosen)));
  }

  reset() {
    this.#chosen.clear();
    remember(NAME, "{}");
  }
}
