// Prints the studio's figures for docs/studio.md. Usage, after `make web`: node tests/web/measure-studio.js
import os from "node:os";
import { DESKTOP, Site } from "./browser.js";
import { rebuilt, replace, seek } from "./studio-page.js";

const EDITS = 5;
/** A starter, and the text before which a digit is typed. */
const CASES = [
  ["gear-hop", "JUMP_SPEED = "],
  ["gear-hop", "HOP_BUFFER_TICKS = "],
  ["template", "DROP_TICKS = "],
  ...process.argv.slice(2).map((each) => each.split(":")),
];

const site = new Site();
await site.start();
for (const [starter, text] of CASES) {
  await site.visit(null, DESKTOP, async (page) => {
    const [began, usedBefore] = [performance.now(), await site.processorMs()];
    await page.goto(`${site.address}studio.html?from=${starter}`);
    await page.locator("#tick", { hasText: "tick" }).waitFor();
    const shown = performance.now() - began;
    await rebuilt(page, () => replace(page, text, `${text}1 * `));
    const [first, used] = [performance.now() - began, (await site.processorMs()) - usedBefore];
    const times = [];
    let files;
    for (let edit = 0; edit < EDITS; edit++) {
      await seek(page, text);
      await page.waitForTimeout(1000);
      const typed = performance.now();
      files = (await rebuilt(page, () => page.keyboard.insertText(`${text}1 * `))).compiled;
      times.push(Math.round(performance.now() - typed));
    }
    console.log(
      `${starter}, ${text}(${files.join(" ")}): game shown ${shown.toFixed()} ms, first edit ${first.toFixed()} ms`,
      `(${used.toFixed()} of processor), then ${times.join(" ")} ms; load ${os.loadavg()[0].toFixed(1)}`,
    );
  });
}
await site.stop();
