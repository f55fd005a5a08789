// Shows what an import would do to each game's save, and asks how to go on.
import { make, openDialog } from "./dom.js";

/**
 * @typedef {object} Difference
 * @property {string} title
 * @property {string} here
 * @property {string} there
 * @property {string} merged
 * @property {boolean} changes Whether keeping the best of both changes what is here.
 */

const COLUMNS = ["Here", "In the file", "Best of both"];

/** @param {Difference} difference */
function row({ title, here, there, merged, changes }) {
  const result = !changes
    ? "stays as it is"
    : merged === here
      ? `${merged}, with the file's better records`
      : merged;
  const cells = [here, there, result].map((words, column) =>
    make("td", { "data-column": COLUMNS[column] }, words),
  );
  cells[2].classList.toggle("changes", changes);
  return make("tr", {}, make("th", { scope: "row" }, title), ...cells);
}

/**
 * @param {string} name The file's.
 * @param {Difference[]} differences
 * @param {boolean} isDamaged
 * @returns {Promise<string>} "merge", "replace", or "" for neither.
 */
export function askAboutImport(name, differences, isDamaged) {
  const headings = ["Game", ...COLUMNS].map((words) => make("th", { scope: "col" }, words));
  const damage = isDamaged ? "The file is damaged; this is what can be read from it. " : "";
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...differences.map(row)),
  );
  const note = `${damage}Other games stay as they are. Either way, you can undo the import afterwards.`;
  const { dialog, answer } = openDialog(
    `Import ${name}?`,
    [make("div", { class: "differences" }, table), make("p", { class: "note" }, note)],
    { merge: "Keep the best of both", replace: "Replace with the file's", "": "Cancel" },
  );
  dialog.classList.add("import");
  return answer;
}
