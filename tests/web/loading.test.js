// Links, modules that do not load, and new versions of the site.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { build, DESKTOP, notice, reach, Site } from "./browser.js";

const site = new Site();
before(() => site.start());
after(() => site.stop());
afterEach(() => {
  site.replaced.clear();
  site.hanging.clear();
  Object.assign(site, { reachable: true, dropsEndings: false });
});

const edit = (name, from, to) =>
  site.replaced.set(name, fs.readFileSync(`${build}/web/${name}`, "utf8").replace(from, to));

test("a damaged module says so and can be tried again, and a link may give the title", () => {
  site.replaced.set("modules/raycaster.wasm", "<h1>A host's own error page</h1>");
  return site.visit("?game=Slagworks", DESKTOP, async (page) => {
    await reach(page, "failed");
    assert.match(await page.innerText(".stage"), /arrived damaged/);
    site.replaced.clear();
    await page.click("#try-again");
    await reach(page, "demo");
  });
});

test("a module that never comes says so", () => {
  site.hanging.add("modules/snake.wasm");
  return site.visit(null, DESKTOP, async (page) => {
    await page.clock.install();
    const asked = page.waitForRequest(/wasm$/);
    await page.goto(`${site.address}?game=snake`, { waitUntil: "commit" });
    await asked;
    assert.match(await page.innerText(".stage"), /Loading/);
    await page.clock.fastForward(10000);
    await notice(page, "taking a long time");
  });
});

test("a bookmarked game moves to a new version, but not during a play", () =>
  site.visit("?game=snake", { ...DESKTOP, serviceWorkers: "allow" }, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.keyboard.press("KeyM");
    await reach(page, "play");
    await page.keyboard.press("Escape");
    await reach(page, "pause");
    edit("service-worker.js", /version:"/, 'version:"next');
    edit("index.html", "Build one", "Newer");
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
      await new Promise((later) => setTimeout(later, 1200)); // the page looks twice in that time
    });
    await reach(page, "pause");
    await page.reload({ waitUntil: "commit" });
    await page.locator("nav", { hasText: "Newer" }).waitFor();
  }));

test("it picks up a new version and works offline, on a host that redirects its pages", () => {
  site.dropsEndings = true;
  return site.visit("boards.html", { ...DESKTOP, serviceWorkers: "allow" }, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    edit("service-worker.js", /version:"/, 'version:"next');
    edit("boards.html", "<h1>Build one", "<h1>Newer");
    await page.reload({ waitUntil: "commit" });
    await page.locator("h1", { hasText: "Newer" }).waitFor();
    site.reachable = false;
    for (const where of ["boards", "board-xiao-s3.html", "?game=quest"])
      await page.goto(site.address + where);
    await reach(page, "demo");
  });
});
