// The game's worker. The page ends it if a call never returns.
import { layoutSurvives } from "../compile/layouts.js";
import { serve } from "../remote.js";
import { Machine } from "./machine.js";
import { latestOf, saveFor } from "./saves.js";

/** @typedef {import("./machine.js").Code} Code */
/** @typedef {import("./machine.js").Facts} Facts */
/** @typedef {import("./saves.js").Save} Save */
/** @typedef {import("./saves.js").State} State */
/**
 * @typedef {object} Setup
 * @property {string[]} boards All of them.
 * @property {string} board That is wanted, or "".
 * @property {Save[]} saves
 * @typedef {object} Change
 * @property {Facts} facts
 * @property {string} [board] On which it now runs, unless it fits none or not the last one.
 * @property {boolean} [isCore] The board has started the game's core in its place.
 * @property {"started" | "kept" | "restarted" | "unsaved" | "resumed" | "misfit"} how
 */

Error.stackTraceLimit = 50; // the engine's calls may lie above the game's

/**
 * @typedef {object} Running
 * @property {Machine} machine
 * @property {string} name
 * @property {string} board
 * @property {State} state Of what runs on that board, which may be the game's core.
 * @property {State} whole The game's own, which decides its saves on every board.
 * @property {Save[]} saves
 * @property {Save} [save] The one in use.
 */
/** @type {Running | undefined} */
let running;

/** @param {Code} code @param {Setup} setup @returns {Promise<Change>} */
async function start(code, { boards, board: wanted, saves }) {
  const machine = await Machine.open();
  const { facts, stateOn, adopt } = await machine.load(code, boards);
  const board = [wanted, facts.home, ...boards].find((name) => facts.misfits[name] === "");
  if (!board) return { facts, how: "misfit" };
  adopt();
  const whole = stateOn();
  const save = saveFor(saves, whole);
  if (save) machine.saves = save.bytes;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  machine.attempt("start_game", facts.name, board, seed, true);
  const state = stateOn(board);
  running = { machine, name: facts.name, board, state, whole, saves, save };
  return { facts, board, isCore: state.isCore, how: "started" };
}

/** @param {Code} code @param {Setup} setup @returns {Promise<Change>} */
async function swap(code, setup) {
  if (!running) return start(code, setup);
  const { machine, name, state: before, board, saves } = running;
  const { facts, stateOn, adopt } = await machine.load(code, setup.boards);
  if (facts.misfits[board]) return { facts, how: "misfit" };
  if (facts.name !== name) return start(code, setup);
  const [after, whole] = [stateOn(board), stateOn()];
  const save = saveFor(saves, whole);
  if (save !== running.save)
    return { ...(await start(code, { ...setup, saves })), how: save ? "resumed" : "unsaved" };
  const keepsState =
    after.stateSize === before.stateSize && layoutSurvives(before, after, after.stateSize);
  adopt();
  Object.assign(running, { state: after, whole });
  machine.attempt("follow_new_code", keepsState);
  return { facts, board, how: keepsState ? "kept" : "restarted" };
}

/**
 * @param {"run" | "step" | "back" | "restart" | "look"} action
 * @param {number} now
 * @param {[string, ...number[]][]} hands The calls of module/hands.c since the last frame.
 * @param {boolean} marksRegions
 */
function frame(action, now, hands, marksRegions) {
  if (!running) return undefined;
  const { machine } = running;
  const { engine } = machine;
  for (const [name, ...values] of hands) engine.call(name, ...values);
  if (action === "run") {
    const due = engine.call("due", now);
    if (!due) return undefined;
    machine.tick(due, now);
  } else {
    if (action === "step") machine.tick(1, now);
    if (action === "back" && engine.call("has_past")) machine.attempt("go_back");
    if (action === "restart") machine.attempt("start_play");
    engine.call("resume", now);
  }
  const { saves: bytes, ...view } = machine.view(marksRegions);
  if (bytes) {
    running.save = { state: running.whole, bytes, written: Date.now() };
    running.saves = latestOf([running.save, ...running.saves]);
  }
  return { ...view, saves: bytes && running.saves };
}

serve(() => ({
  start,
  swap,
  frame,
  findSprite: (pixels) => running?.machine.findSprite(pixels),
}));
