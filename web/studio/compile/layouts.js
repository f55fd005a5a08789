// Tells whether new code still lays the game's state out as before, from clang's account of each
// struct. A game gives the engine only its state's size, so every struct of that size is compared.

/** @typedef {{size: number, members: string[]}} Layout Each member begins with its offset. */

/** @param {string} dump What -fdump-record-layouts prints. @returns {Layout[]} */
export function layoutsIn(dump) {
  return dump
    .replace(/\((unnamed|anonymous)[^)]*\)/g, "") // these hold line numbers
    .split("*** Dumping ")
    .filter((part) => part.startsWith("AST Record Layout"))
    .map((part) => ({
      size: Number(part.match(/\[sizeof=(\d+)/)?.[1]),
      members: (part.match(/\d[\d:-]* \| .*/g) ?? []).slice(1),
    }));
}

/** @typedef {{layouts: Layout[], stateSize: number}} State */

/** Whether the first `bytes` of the state mean what they did. @param {State} before @param {State} after @param {number} bytes */
export function layoutSurvives(before, after, bytes) {
  const shapesOf = (/** @type {State} */ { layouts, stateSize }) =>
    layouts
      .filter(({ size }) => size === stateSize)
      .map(({ members }) => members.filter((member) => parseInt(member) < bytes).join());
  const shapes = shapesOf(after);
  return shapesOf(before).every((shape) => shapes.includes(shape));
}
