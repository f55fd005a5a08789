// The browser's storage. What it refuses stays in memory until the page closes.
import { tell } from "./dom.js";

const PREFIX = "thimble.";
/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return refused.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    refused.delete(name);
  } catch {
    if (!refused.has(name)) {
      const what = name.split("-")[0];
      tell(`This browser's storage is blocked or full, so your ${what} last only until you leave.`);
    }
    refused.set(name, value);
  }
}

/** @param {string} name */
export function forget(name) {
  refused.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // it is blocked, and so holds nothing
  }
}

/** Calls it whenever another tab may have changed the storage. Back brings a page back as it was. @param {() => unknown} listener */
export function whenStorageChanges(listener) {
  for (const type of ["pageshow", "storage"]) addEventListener(type, () => listener());
}

/** For what is kept as a JSON object. @param {string} name @returns {[string, any][]} */
export function recallEntries(name) {
  try {
    return Object.entries(JSON.parse(recall(name) ?? "{}"));
  } catch {
    return [];
  }
}

/** @param {string} name @param {Uint8Array} bytes */
export function rememberBytes(name, bytes) {
  remember(name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}

/** @param {string} text Base64. If it is not, its own bytes, which no reader takes for a file. */
export function bytesOf(text) {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}

/** The save file, in the desktop's format. */
export const SAVES = "saves";
