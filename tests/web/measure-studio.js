// Prints the studio's figures for docs/studio.md. Usage, after `make web`:
//   node tests/web/measure-studio.js
import os from "node:os";
import { DESKTOP, Site } from "./browser.js";
import { rebuilt, replace, seek } from "./studio-page.js";

const EDITS = 3;
/** A starter, and the text after which a factor is typed. */
const CASES = [
  ["gear-hop", "JUMP_SPEED = "],
  ["gear-hop", "HOP_BUFFER_TICKS = "],
  ["template", "DROP_TICKS = "],
];

const site = new Site();

async function timed(work) {
  const [began, used] = [performance.now(), await site.processorMs()];
  await work();
  const [clock, processor] = [performance.now() - began, (await site.processorMs()) - used];
  return `${clock.toFixed()} ms (${processor.toFixed()} of processor)`;
}

await site.start();
for (const [starter, text] of CASES) {
  await site.visit(null, DESKTOP, async (page) => {
    const first = await timed(async () => {
      await page.goto(`${site.address}studio.html?from=${starter}`);
      await page.locator("#tick", { hasText: "tick" }).waitFor();
      await page.keyboard.press("F5"); // drawing the page with no GPU would swamp the figures
      await rebuilt(page, () => replace(page, text, `${text}1 * `));
    });
    console.log(`${starter}, ${text}\n  to the first edit: ${first}`);
    for (let edit = 0; edit < EDITS; edit++) {
      await seek(page, text);
      await page.waitForTimeout(2000);
      let built;
      const time = await timed(async () => {
        built = await rebuilt(page, () => page.keyboard.insertText(`${text}1 * `));
      });
      console.log(`  ${built.compiled.join(" ")}: ${time}, load ${os.loadavg()[0].toFixed(1)}`);
    }
  });
}
await site.stop();
