// Reads a TH_SPRITE and its palette out of C, with the place of each pixel's character.
import { isComment, tokensOf } from "../c-tokens.js";

/** @typedef {{from: number, to: number, ink: number}} Pixel `ink` is its character's code. */
/** @typedef {{name: string, width: number, height: number, palette: string, pixels: Pixel[], end: number}} TextSprite */

export const CLEAR = ".".charCodeAt(0);
export const SPRITE_CALL = /\bTH_SPRITE\(/g;

/** @param {import("../c-tokens.js").Token} string @returns {Pixel[]} */
const pixelsOf = ({ text, at }) =>
  Array.from(text.slice(1, -1).matchAll(/\\([0-7]{1,3})|\\?(.)/g), (match) => ({
    from: at + 1 + match.index,
    to: at + 1 + match.index + match[0].length,
    ink: match[1] ? parseInt(match[1], 8) : match[2].charCodeAt(0),
  }));

/** As it is written in a string. @param {number} ink */
export function spelling(ink) {
  const letter = String.fromCharCode(ink);
  if (/["\\?]/.test(letter)) return `\\${letter}`;
  return /[ -~]/.test(letter) ? letter : `\\${ink.toString(8).padStart(3, "0")}`;
}

/**
 * Its size is NaN unless it is written as numbers. Gives nothing unless its pixels are plain strings.
 * @param {string} text @param {number} index Of the sprite, among those of the file.
 * @returns {TextSprite | undefined}
 */
export function spriteIn(text, index) {
  const start = [...text.matchAll(SPRITE_CALL)][index]?.index;
  if (start === undefined) return undefined;
  const tokens = tokensOf(text).filter((token) => token.at > start && !isComment(token));
  /** @type {import("../c-tokens.js").Token[][]} */
  const parts = [[]];
  let depth = 0;
  for (const token of tokens.slice(1)) {
    depth += Number(token.text === "(") - Number(token.text === ")");
    if (depth < 0) break;
    if (depth === 0 && token.text === ",") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const strings = parts[3] ?? [];
  const last = strings.at(-1);
  if (!last || !strings.every((token) => /^"[ -~]*"$/.test(token.text))) return undefined;
  const [width, height] = parts.map((part) => Number(part.map((token) => token.text).join("")));
  const name =
    text.slice(Math.max(0, start - 80), start).match(/(\w+)\]?\s*=\s*$/)?.[1] ?? "sprite";
  const end = last.at + last.text.length;
  return {
    name,
    width,
    height,
    palette: parts[2][0]?.text ?? "",
    pixels: strings.flatMap(pixelsOf),
    end,
  };
}

/**
 * The inks of a palette that are written as plain colours, with the place of each one's six digits.
 * @param {string} text @param {string} name
 */
export function paletteIn(text, name) {
  if (!/^\w+$/.test(name)) return undefined;
  const list = new RegExp(String.raw`(\bth_palette\s+${name}\s*=\s*\{)(?:'.'|[^}])*`).exec(text);
  if (!list) return undefined;
  const entries = list[0].matchAll(
    /\['(.)'\]\s*=\s*(?:TH_RGB\(0x([\da-f]{6})|TH_(WHITE|BLACK))?/gi,
  );
  const inks = Array.from(entries, (entry) => ({
    ink: entry[1].charCodeAt(0),
    color: entry[2] ?? { WHITE: "ffffff", BLACK: "000000" }[entry[3]],
    digitsAt: entry[2] ? list.index + entry.index + entry[0].length - entry[2].length : undefined,
  }));
  return { inks, start: list.index + list[1].length };
}
