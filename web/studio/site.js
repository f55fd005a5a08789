// What the site's build has made for the studio. web/site/studio.js defines STUDIO.

/**
 * @typedef {{name: string, title: string, kind: "template" | "game" | "example", about: string}} Starter
 * @typedef {{address: string, size: number}} Tool A gzipped file, which is loaded only in the studio.
 * @typedef {object} Site
 * @property {string} version A build that was kept from another version is of no use.
 * @property {Starter[]} starters
 * @property {Record<string, string>} headers Those of include/, by name.
 * @property {string[]} calls That the engine exports to a game.
 * @property {Record<string, string>} project What `thimble new` adds to a game's folder.
 * @property {Record<string, Tool>} tools By the names that they are asked for.
 */

/** @type {Site} */
// @ts-expect-error: replaced by the bundler
export const site = STUDIO; // eslint-disable-line no-undef
