// Prints the browser's figures for docs/web.md. Usage, after `make web`: node tests/web/measure.js
import fs from "node:fs";
import { build, catalog, DESKTOP, reach, Site } from "./browser.js";

const VISITS = 3;
const [WARMING_TICKS, MEASURED_TICKS] = [120, 300];
const site = new Site();

const median = (numbers) => Math.round(numbers.sort((a, b) => a - b)[numbers.length >> 1]);

async function firstFrame(game) {
  const [clock, processor] = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    await site.visit(null, { ...DESKTOP, script: stopOncePlayable }, async (page) => {
      site.bytesSent = 0;
      const before = await site.processorMs();
      await page.goto(`${site.address}?game=${game}`);
      clock.push(await page.evaluate(() => window.playable));
      processor.push((await site.processorMs()) - before);
    });
  }
  const KB = Math.round(site.bytesSent / 1000);
  return { KB, "clock, ms": median(clock), "processor, ms": median(processor) };
}

/** A page script. */
function stopOncePlayable() {
  window.playable = new Promise((resolve) => {
    performance.mark = () => {
      window.requestAnimationFrame = () => {};
      resolve(performance.now());
    };
  });
}

/** Times ticks by the page's own processor time, which other programs leave alone. */
async function emulation(game) {
  let figures;
  await site.visit(`?game=${game}`, { ...DESKTOP, script: countTicks }, async (page) => {
    await reach(page, "demo");
    await page.check("#emulate");
    await reach(page, "emulated");
    await page.keyboard.down("KeyZ");
    await page.keyboard.down("ArrowRight");
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const sample = async (ticks) => {
      const instructions = await page.evaluate((count) => window.runTicks(count), ticks);
      const { metrics } = await tools.send("Performance.getMetrics");
      return { instructions, seconds: metrics.find(({ name }) => name === "ThreadTime").value };
    };
    const [start, end] = [await sample(WARMING_TICKS), await sample(MEASURED_TICKS)];
    const seconds = end.seconds - start.seconds;
    figures = {
      "million a second": Math.round((end.instructions - start.instructions) / seconds / 1e6),
      "times real time": Number((MEASURED_TICKS / 60 / seconds).toFixed(1)),
    };
  });
  return figures;
}

/** A page script that stops the page's clock, and runs the ticks of its latest module directly. */
function countTicks() {
  const { instantiate } = WebAssembly;
  let latest;
  WebAssembly.instantiate = async (...given) => (latest = await instantiate(...given));
  window.runTicks = (count) => {
    window.requestAnimationFrame = () => {};
    for (let tick = 0; tick < count; tick++) latest.exports.tick();
    return latest.exports.instructions();
  };
}

await site.start();
site.replaced.set("parts.js", " "); // the ornaments, which no frame waits for
const rows = {};
for (const { name, home } of catalog.games) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const emulated = [`emulated/${home}.elf`, `firmware/${home}.bin`].some((file) =>
    fs.existsSync(`${build}/web/${file}`),
  );
  rows[name] = { ...(await firstFrame(name)), ...(emulated && (await emulation(name))) };
}
console.table(rows);
await site.stop();
