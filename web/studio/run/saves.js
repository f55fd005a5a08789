// A project has a save file for each layout that its saved fields have had, so that no edit makes
// the game misread a save, and none loses one.
import { layoutSurvives } from "../compile/layouts.js";

/** @typedef {import("../compile/layouts.js").State & {savedSize: number, saveVersion: number}} State */
/** @typedef {{state: State, bytes: Uint8Array, written: number}} Save With the state that wrote it. */

/** The engine sees to another save_version. @param {State} writer @param {State} reader */
const isReadable = (writer, reader) =>
  writer.savedSize === 0 ||
  writer.saveVersion !== reader.saveVersion ||
  layoutSurvives(writer, reader, writer.savedSize);

/** @param {State} a @param {State} b */
const isSameLayout = (a, b) =>
  a.saveVersion === b.saveVersion && a.savedSize === b.savedSize && isReadable(a, b);

/** That layout's own, or else the latest that it can read. @param {Save[]} saves @param {State} state */
export const saveFor = (saves, state) =>
  saves.find((save) => isSameLayout(save.state, state)) ??
  saves.find((save) => isReadable(save.state, state));

/** The latest of each layout, the latest first. @param {Save[]} saves */
export const latestOf = (saves) =>
  saves
    .toSorted((a, b) => b.written - a.written)
    .filter(
      (save, at, all) => at === all.findIndex((each) => isSameLayout(each.state, save.state)),
    );
