// The game's worker. The page ends it if a call never returns.
import { layoutSurvives } from "../compile/layouts.js";
import { serve } from "../remote.js";
import { Machine } from "./machine.js";

/** @typedef {import("./machine.js").Code} Code */
/** @typedef {import("./machine.js").Facts} Facts */
/**
 * @typedef {object} Setup
 * @property {string[]} boards All of them.
 * @property {string} board That is wanted, or "".
 * @property {Uint8Array} saves
 * @typedef {object} Change
 * @property {Facts} facts
 * @property {string} [board] On which it now runs, unless it fits none or not the last one.
 * @property {boolean} [isCore] The board has started the game's core in its place.
 * @property {"started" | "kept" | "restarted" | "erased" | "misfit"} how
 */

Error.stackTraceLimit = 50; // the engine's calls may lie above the game's

/** @typedef {import("../compile/layouts.js").State & {savedSize: number, saveVersion: number}} State */
/** @type {{machine: Machine, name: string, state: State, board: string} | undefined} */
let running;

/** @param {Code} code @param {Setup} setup @returns {Promise<Change>} */
async function start(code, { boards, board: wanted, saves }) {
  const machine = await Machine.open(saves);
  const { facts, stateOn, adopt } = await machine.load(code, boards);
  const board = [wanted, facts.home, ...boards].find((name) => facts.misfits[name] === "");
  if (!board) return { facts, how: "misfit" };
  adopt();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  machine.attempt("start_game", facts.name, board, seed, true);
  const state = stateOn(board);
  running = { machine, name: facts.name, state, board };
  return { facts, board, isCore: state.isCore, how: "started" };
}

/** @param {Code} code @param {Setup} setup @returns {Promise<Change>} */
async function swap(code, setup) {
  if (!running) return start(code, setup);
  const { machine, name, state: before, board } = running;
  const { facts, stateOn, adopt } = await machine.load(code, setup.boards);
  if (facts.misfits[board]) return { facts, how: "misfit" };
  if (facts.name !== name) return start(code, setup);
  const after = stateOn(board);
  const misreadsSave =
    setup.saves.length > 0 &&
    before.savedSize > 0 &&
    after.saveVersion === before.saveVersion &&
    !layoutSurvives(before, after, before.savedSize);
  if (misreadsSave)
    return { ...(await start(code, { ...setup, saves: new Uint8Array() })), how: "erased" };
  const keepsState =
    after.stateSize === before.stateSize && layoutSurvives(before, after, after.stateSize);
  adopt();
  running.state = after;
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
  return machine.view(marksRegions);
}

serve(() => ({
  start,
  swap,
  frame,
  findSprite: (pixels) => running?.machine.findSprite(pixels),
}));
