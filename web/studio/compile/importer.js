// Runs the desktop's importer (module/importer/) on a project's files.
import {
  ConsoleStdout,
  Directory,
  File,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { bytesIn, codeIn, isCode } from "../files.js";

/** @typedef {import("../files.js").Files} Files */

/** A sign that any file may be included. Each then gets its header, for the editor to show. */
const MAY_USE_ANY = '"../"';

class Jump extends Error {}
class NotBuilt extends Error {}

/** @param {[string, import("../files.js").Content][]} files */
function contentsOf(files) {
  /** @type {Map<string, File | Directory>} */
  const contents = new Map();
  for (const name of new Set(files.map(([path]) => path.split("/")[0]))) {
    const file = files.find(([path]) => path === name);
    const inner = files.filter(([path]) => path.startsWith(`${name}/`));
    contents.set(
      name,
      file
        ? new File(bytesIn(file[1]))
        : new Directory(contentsOf(inner.map(([path, all]) => [path.slice(name.length + 1), all]))),
    );
  }
  return contents;
}

/** @param {WebAssembly.Module} module @param {Files} files */
export async function importArt(module, files) {
  let [messages, refusals] = ["", ""];
  const stdout = ConsoleStdout.lineBuffered((line) => (refusals += `${line}\n`));
  const stderr = ConsoleStdout.lineBuffered((line) => (messages += `${line}\n`));
  const sources = [...codeIn(files).map(([, text]) => text), MAY_USE_ANY].join("\n");
  const contents = contentsOf([
    ...[...files].filter(([path]) => !isCode(path)),
    [".sources", sources],
  ]);
  const made = new Directory([]);
  const root = new PreopenDirectory(".", contents.set("made", made));
  const wasi = new WASI([], [], [stdout, stdout, stderr, root], { debug: false });
  const page = {
    jump() {
      throw new Jump();
    },
    /** @param {number} request @param {number} result @param {number} refusal */
    attempt(request, result, refusal) {
      try {
        return exports.import_one(request, result, refusal);
      } catch (error) {
        if (error instanceof NotBuilt) exports.refuse_format(request, refusal);
        else if (!(error instanceof Jump)) throw error;
        return false;
      }
    },
  };
  const notBuilt = () => {
    throw new NotBuilt();
  };
  const env = new Proxy({}, { get: () => notBuilt });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, page, env };
  /** @type {any} */
  const { exports } = await WebAssembly.instantiate(module, imports);
  wasi.initialize({ exports });
  let failed = true;
  try {
    failed = !exports.import_art();
  } catch (error) {
    if (!(error instanceof WASIProcExit)) messages += `the importer gave up (${error})\n`;
  }
  /** @type {Files} */
  const headers = new Map();
  for (const [name, file] of made.contents) {
    if (file instanceof File) headers.set(`art/${name}`, new TextDecoder().decode(file.data));
  }
  return { headers, messages, refusals, failed };
}
