// The project in hand. It is stored from its first change on, at every change, and it follows what
// other tabs do to it. Its events are "change", with the path as the detail, "label" and "stored".
import { tell } from "../../page/dom.js";
import { checkPath, checkSize, isCode, isSame } from "../files.js";
import { commit, listProjects, readProject } from "./store.js";

/** @typedef {import("../files.js").Files} Files */
/** @typedef {import("./store.js").Label} Label */

export const NAME_LETTERS_MAX = 60;
const RESCUE = "thimble.studio-rescue.";
const RETRY_MS = 5000;

const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** With a number if another project has it. @param {string} wanted @param {string} id */
async function freeName(wanted, id) {
  const others = (await listProjects()).filter((label) => label.id !== id);
  const stem = wanted.trim().slice(0, NAME_LETTERS_MAX) || "Untitled";
  let name = stem;
  for (let copy = 2; others.some((other) => other.name === name); copy++) name = `${stem} ${copy}`;
  return name;
}

/** Stores what a tab had no time to before it closed. */
export async function rescueEdits() {
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(RESCUE))) {
      const { label, edits, whole } = JSON.parse(localStorage[key]);
      await commit(label, {}, edits, new Map(whole.map(unpackFile)));
      localStorage.removeItem(key);
    }
  } catch {
    // storage is blocked or full, and the next visit tries again
  }
}

/** @param {[string, string | number[]]} file */
const unpackFile = ([path, all]) => [path, typeof all === "string" ? all : Uint8Array.from(all)];

export class Project extends EventTarget {
  /** The files as this tab last read or wrote them. @type {Files} */
  #known;
  /** @type {Partial<Label>} */
  #relabelling = {};
  #turn = Promise.resolve();
  #isQueued = false;
  #hasBeenStored;
  #channel = new BroadcastChannel("thimble-studio");
  #rescueKey = RESCUE + newId();
  /** "untouched" until there is anything to store. @type {"untouched" | "storing" | "stored" | "refused"} */
  state;

  /** @param {Label} label @param {Files} files @param {boolean} isStored */
  constructor(label, files, isStored) {
    super();
    this.label = label;
    this.files = files;
    this.#known = new Map(files);
    this.#hasBeenStored = isStored;
    this.state = isStored ? "stored" : "untouched";
    this.#channel.onmessage = ({ data }) => data === label.id && this.#follow();
    addEventListener("pageshow", () => this.#follow());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#leaveForRescue() : this.#follow(),
    );
    addEventListener("pagehide", () => this.#leaveForRescue());
    addEventListener("beforeunload", (event) => this.state === "refused" && event.preventDefault());
  }

  /** @param {string} name @param {string} starter @param {Files} files @param {string} board */
  static async begin(name, starter, files, board = "") {
    const id = newId();
    const label = { id, name: await freeName(name, id), starter, board, changed: 0 };
    return new Project(label, new Map(files), false);
  }

  /** @param {string} id */
  static async open(id) {
    const stored = await readProject(id).catch(() => undefined);
    return stored && new Project(stored.label, stored.files, true);
  }

  /** @param {string} type @param {unknown} [detail] */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {string} path @param {import("../files.js").Content | undefined} content None removes it. */
  #put(path, content) {
    if (content === undefined) this.files.delete(path);
    else this.files.set(path, content);
    this.#announce("change", path);
  }

  /** @param {string} path @param {import("../files.js").Content | undefined} content None removes it. */
  write(path, content) {
    if (isSame(this.files.get(path), content)) return;
    this.#put(path, content);
    void this.keep();
  }

  /** Throws unless all of these may be written. @param {Files} files @param {string} [leaving] A path. */
  checkRoomFor(files, leaving) {
    const all = new Map([...this.files, ...files]);
    all.delete(leaving ?? "");
    checkSize(all.values());
    for (const path of files.keys()) {
      checkPath(path);
      const lower = `${path.toLowerCase()}/`;
      const rival = [...all.keys()].find((each) => {
        const other = `${each.toLowerCase()}/`;
        return each !== path && (other.startsWith(lower) || lower.startsWith(other));
      });
      if (rival) throw new Error(`${path} and ${rival} could not both be in one folder.`);
    }
  }

  /** @param {string} name */
  async rename(name) {
    this.#relabelling.name = this.label.name = await freeName(name, this.label.id);
    this.#announce("label");
    await this.keep();
  }

  /** For what is no reason to store an untouched project. @param {Pick<Partial<Label>, "board" | "shown">} facts */
  note(facts) {
    if (Object.entries(facts).every(([key, value]) => Object(this.label)[key] === value)) return;
    Object.assign(this.label, facts);
    Object.assign(this.#relabelling, facts);
    if (this.state !== "untouched") void this.keep();
  }

  /** Resolves when all so far has been stored, or refused. */
  keep() {
    if (this.state === "untouched") void navigator.storage?.persist?.();
    if (this.state !== "refused") this.state = "storing";
    this.#announce("stored");
    if (!this.#isQueued) this.#turn = this.#turn.then(() => this.#store());
    this.#isQueued = true;
    return this.#turn;
  }

  #edits() {
    return [...new Set([...this.#known.keys(), ...this.files.keys()])]
      .map((path) => ({ path, before: this.#known.get(path), after: this.files.get(path) }))
      .filter(({ before, after }) => before !== after);
  }

  async #store() {
    this.#isQueued = false;
    const [edits, whole, relabelling] = [this.#edits(), new Map(this.files), this.#relabelling];
    this.#relabelling = {};
    try {
      const asides = await commit(this.label, relabelling, edits, whole);
      this.#known = whole;
      this.#hasBeenStored = true;
      if (asides.length)
        tell(`Another tab changed the same lines. Its version is in ${asides.join(", ")}.`, {
          Close() {},
        });
      this.#channel.postMessage(this.label.id);
      await this.#read();
      if (!this.#isQueued) this.state = "stored";
      if (!this.#isQueued) this.#withRescue((key) => localStorage.removeItem(key));
    } catch {
      this.#relabelling = { ...relabelling, ...this.#relabelling };
      if (this.state !== "refused")
        tell("This browser's storage is blocked or full. Download the project before you leave.");
      this.state = "refused";
      setTimeout(() => this.keep(), RETRY_MS);
    }
    this.#announce("stored");
  }

  #follow() {
    if (this.state !== "untouched")
      this.#turn = this.#turn.then(() => this.#read()).catch(() => {});
  }

  /** A file that has been changed here since is left for the next commit to merge. */
  async #read() {
    const stored = await readProject(this.label.id);
    if (!stored) return;
    for (const path of new Set([...this.#known.keys(), ...stored.files.keys()])) {
      const [known, theirs] = [this.#known.get(path), stored.files.get(path)];
      if (this.files.get(path) !== known || isSame(known, theirs)) continue;
      if (theirs === undefined) this.#known.delete(path);
      else this.#known.set(path, theirs);
      this.#put(path, theirs);
    }
    if (this.#relabelling.name || stored.label.name === this.label.name) return;
    this.label.name = stored.label.name;
    this.#announce("label");
  }

  /** @param {(key: string) => void} act */
  #withRescue(act) {
    try {
      act(this.#rescueKey);
    } catch {
      // it is blocked or full
    }
  }

  /** The database may drop a write that is under way as the page closes; localStorage does not. */
  #leaveForRescue() {
    if (this.state !== "storing") return;
    const edits = this.#edits().filter(
      ({ before, after }) => typeof before !== "object" && typeof after !== "object",
    );
    // Once it has been stored, the edits are enough, and the art might not fit.
    const whole = [...this.files]
      .filter(([path]) => !this.#hasBeenStored || isCode(path))
      .map(([path, all]) => [path, typeof all === "string" ? all : [...all]]);
    this.#withRescue((key) =>
      localStorage.setItem(key, JSON.stringify({ label: this.label, edits, whole })),
    );
  }
}
