// The projects in the browser's storage, which all its tabs share. Version 1 of the database has:
//   projects  {id, name, starter, board, shown, changed}, by id
//   files     each file's text or bytes, by [id, path]
//   saves     the game's own save files, as run/saves.js lists them, by id
//   builds    the last build that worked, by id; it is only a cache
import { applyPatch, structuredPatch } from "diff";
import { openDB } from "idb";
import { isSame } from "../files.js";
import { latestOf } from "../run/saves.js";

/** @typedef {import("../files.js").Content} Content */
/** @typedef {{id: string, name: string, starter: string, board: string, shown?: string, changed: number}} Label */
/** @typedef {{path: string, before?: Content, after?: Content}} Edit No content is no file. */

const STORES = ["projects", "files", "saves", "builds"];
const MERGE_MS_MAX = 200;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;
const database = () =>
  (opened ??= openDB("thimble-studio", 1, {
    upgrade: (fresh) => STORES.forEach((name) => fresh.createObjectStore(name)),
    terminated: () => (opened = undefined),
  }));

const filesOf = (/** @type {string} */ id) => IDBKeyRange.bound([id], [id, []]);

/** The latest first. @returns {Promise<Label[]>} */
export async function listProjects() {
  const labels = await database().then(
    (base) => base.getAll("projects"),
    () => [], // storage is blocked
  );
  return labels.sort((a, b) => b.changed - a.changed);
}

/** @param {string} id @returns {Promise<{label: Label, files: import("../files.js").Files} | undefined>} */
export async function readProject(id) {
  const turn = (await database()).transaction(["projects", "files"]);
  const files = turn.objectStore("files");
  const [label, keys, contents] = await Promise.all([
    turn.objectStore("projects").get(id),
    files.getAllKeys(filesOf(id)),
    files.getAll(filesOf(id)),
  ]);
  const paths = keys.map((key) => /** @type {string[]} */ (key)[1]);
  return label && { label, files: new Map(paths.map((path, index) => [path, contents[index]])) };
}

/** Both tabs' changes to a text, unless they touch. @param {Edit} edit @param {Content} theirs */
function merged({ before, after }, theirs) {
  if (typeof before !== "string" || typeof after !== "string" || typeof theirs !== "string")
    return false;
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 2,
    timeout: MERGE_MS_MAX,
  });
  return patch ? applyPatch(theirs, patch) : false;
}

/**
 * Stores one tab's edits, without ever writing over another's: where the two cannot be merged, the
 * other's text is set aside in a file of its own.
 * @param {Label} label Stored whole if the project is new.
 * @param {Partial<Label>} relabelling
 * @param {Edit[]} edits
 * @param {import("../files.js").Files} whole In case another tab has deleted the project.
 * @returns {Promise<string[]>} The paths of what was set aside.
 */
export async function commit(label, relabelling, edits, whole) {
  const { id } = label;
  const turn = (await database()).transaction(["projects", "files"], "readwrite");
  const [projects, files] = [turn.objectStore("projects"), turn.objectStore("files")];
  /** @type {string[]} */
  const asides = [];
  const write = async () => {
    const stored = await projects.get(id);
    await projects.put({ ...(stored ?? label), ...relabelling, changed: Date.now() }, id);
    if (!stored) return Promise.all([...whole].map(([path, all]) => files.put(all, [id, path])));
    for (const edit of edits) {
      const { path, before, after } = edit;
      const theirs = await files.get([id, path]);
      const clashes = theirs !== undefined && !isSame(theirs, before) && !isSame(theirs, after);
      const both = clashes && merged(edit, theirs);
      if (clashes && both === false) {
        let aside = `${path}.other-tab`;
        for (let copy = 2; await files.getKey([id, aside]); copy++)
          aside = `${path}.other-tab-${copy}`;
        asides.push(aside);
        await files.put(theirs, [id, aside]);
      }
      const content = both === false ? after : both;
      await (content === undefined ? files.delete([id, path]) : files.put(content, [id, path]));
    }
  };
  await Promise.all([write(), turn.done]);
  return asides;
}

/** @param {string} id */
export async function deleteProject(id) {
  const turn = (await database()).transaction(STORES, "readwrite");
  for (const name of STORES) turn.objectStore(name).delete(name === "files" ? filesOf(id) : id);
  await turn.done;
}

/** Beside those that other tabs have stored. @param {string} id @param {import("../run/saves.js").Save[]} saves */
export const addSaves = (id, saves) =>
  database()
    .then(async (base) => {
      const { store, done } = base.transaction("saves", "readwrite");
      const add = async () => store.put(latestOf([...saves, ...((await store.get(id)) ?? [])]), id);
      await Promise.all([add(), done]);
    })
    .catch(() => undefined); // the project's own writes report full storage

/** @param {"saves" | "builds"} kind @param {string} id */
export const readExtra = (kind, id) =>
  database()
    .then((base) => base.get(kind, id))
    .catch(() => undefined);

/** @param {"saves" | "builds"} kind @param {string} id @param {unknown} value */
export const writeExtra = (kind, id, value) =>
  database()
    .then((base) => base.put(kind, value, id))
    .catch(() => undefined); // the project's own writes report full storage
