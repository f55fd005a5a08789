// The page's side of the running game: the handheld, its keys and its sound. The game itself is in
// a worker, which gives one view for each frame of the display.
import { catalog, named } from "../../page/catalog.js";
import { Handheld } from "../../page/handheld.js";
import { Hands } from "../../page/hands.js";
import { showKeycaps } from "../../page/key-list.js";
import { KeyMap } from "../../page/keys.js";
import { Speaker } from "../../page/speaker.js";
import { Remote, Stuck } from "../remote.js";

/** @typedef {import("../../page/module.js").Instance} Instance */
/** @typedef {import("./machine.js").View} View */
/** @typedef {import("./worker.js").Change} Change */
/** @typedef {"step" | "back" | "restart" | "look"} Action */

/** Longer than module.js waits for a loop in a file that was compiled here, which can be rewound. */
const PATIENCE_SECONDS = 6;
const CALLS_OF_HANDS = ["hold", "point"];
const HANDS_CALLS_MAX = 64;

export class Runner {
  #worker = new Remote("studio-runner.js", PATIENCE_SECONDS);
  #kit;
  #keyMap;
  #hands;
  /** @type {unknown[][]} */
  #handsCalls = [];
  /** @type {Action[]} */
  #actions = [];
  #isWaiting = false;
  #isOn = false;
  handheld = new Handheld();
  speaker = new Speaker();
  /** The latest that was given, which may not be running. @type {import("./machine.js").Code | undefined} */
  code;
  /** @type {import("./machine.js").Facts | undefined} */
  facts;
  /** @type {import("./machine.js").Crash | undefined} */
  crash;
  board = "";
  /** @type {import("./saves.js").Save[]} */
  saves = [];
  isFrozen = false;
  marksRegions = false;
  /** @type {(view: View) => void} */
  onview = () => {};
  /** @type {(change: Change) => void} */
  onchange = () => {};
  oncrash = () => {};

  /** @param {Instance} kit An instance that runs no game. */
  constructor(kit) {
    this.#kit = kit;
    this.#keyMap = new KeyMap(kit);
    this.#hands = new Hands(this.#keyMap, this.handheld);
    /** @type {Instance["call"]} */
    const call = (name, ...values) => {
      if (!CALLS_OF_HANDS.includes(name)) return kit.call(name, ...values);
      if (this.#handsCalls.push([name, ...values]) > HANDS_CALLS_MAX) this.#handsCalls.shift();
      return 0;
    };
    this.#hands.instance = /** @type {Instance} */ ({ call });
    document.addEventListener("visibilitychange", () => this.act("look")); // to not catch up
    void this.#keyMap.learnLayout().then(() => showKeycaps(this.#keyMap));
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** Draws the board, before any game is on it. @param {string} name */
  showBoard(name) {
    const board = named(catalog.boards, name) ?? catalog.boards[0];
    this.#kit.call("hold_board", board.name);
    this.handheld.build(board);
    showKeycaps(this.#keyMap);
  }

  /** Runs new code under the play, if it can. Throws if it is no game. @param {import("./machine.js").Code} code */
  take({ module, symbol, place, layouts }) {
    return this.#load(this.#isOn ? "swap" : "start", { module, symbol, place, layouts });
  }

  /** From power-on. */
  async powerOn() {
    if (this.code) await this.#load("start", this.code);
  }

  /** @param {"start" | "swap"} how @param {import("./machine.js").Code} code */
  async #load(how, code) {
    const setup = {
      boards: catalog.boards.map(({ name }) => name),
      board: this.board,
      saves: this.saves,
    };
    /** @type {Change | undefined} */
    const change = await this.#ask(how, code, setup);
    [this.code, this.facts] = [code, change?.facts ?? this.facts];
    if (!change) return undefined;
    if (change.board) {
      this.#isOn = true;
      this.crash = undefined;
      this.showBoard((this.board = change.board));
      this.#show(await this.#ask("frame", "look", performance.now(), [], this.marksRegions));
    }
    this.onchange(change);
    return change;
  }

  /** Gives nothing if the worker had to be ended. @param {string} name @param {unknown[]} values */
  async #ask(name, ...values) {
    try {
      return await this.#worker.call(name, ...values);
    } catch (error) {
      if (name !== "frame" && !(error instanceof Stuck)) throw error;
      const cause =
        error instanceof Stuck ? "it is in an endless loop" : "it has written over the engine";
      this.#isOn = false;
      this.crash = { cause };
      this.oncrash();
    }
  }

  /** @param {Action} action */
  act(action) {
    if (action === "restart" && !this.#isOn) void this.powerOn();
    else if (this.#actions.at(-1) !== action) this.#actions.push(action);
  }

  /** @param {string} pixels @returns {Promise<ReturnType<import("./machine.js").Machine["findSprite"]>>} */
  findSprite(pixels) {
    return this.#ask("findSprite", pixels).catch(() => undefined);
  }

  /** @param {number} now */
  async #frame(now) {
    requestAnimationFrame((next) => this.#frame(next));
    this.#hands.update();
    if (!this.#isOn || this.#isWaiting) return;
    const action = this.#actions.shift() ?? (this.isFrozen || this.crash ? undefined : "run");
    if (!action) return;
    this.#isWaiting = true;
    this.#show(
      await this.#ask("frame", action, now, this.#handsCalls.splice(0), this.marksRegions),
    );
    this.#isWaiting = false;
  }

  /** @param {View | undefined} view */
  #show(view) {
    if (!view) return;
    const { width, height, pixels: memory } = view;
    /** @type {Record<string, number>} */
    const answers = { width, height, glass: 0 };
    const glass = { memory, call: (/** @type {string} */ name) => answers[name] };
    this.handheld.showGlass(/** @type {Instance} */ (glass), false);
    for (const samples of view.sound) this.speaker.add(samples);
    this.speaker.flush();
    this.saves = view.saves ?? this.saves;
    const isNews = view.crash?.cause !== this.crash?.cause;
    this.crash = view.crash;
    this.onview(view);
    if (isNews) this.oncrash();
  }
}
