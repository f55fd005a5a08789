// A maker's page, which tests/kit/install_test.sh made with `make web`.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import {
  build,
  DESKTOP,
  frames,
  manualFrames,
  notice,
  reach,
  screenOf,
  Site,
  thimble,
} from "./browser.js";

const file = `${build}/own-game.html`;
const skip = !fs.existsSync(file) && "the kit's install test has not run";
const site = new Site();
before(() => site.start());
after(() => site.stop());

test("a maker's page is one file, and plays in a frame", { skip }, () => {
  site.replaced.set("own.html", fs.readFileSync(file));
  site.replaced.set(
    "host.html",
    `<link rel="icon" href="data:,"><iframe src="own.html" width="1080" height="640"></iframe>`,
  );
  return site.visit("host.html", { script: manualFrames, ...DESKTOP }, async (page) => {
    const [game] = page.mainFrame().childFrames();
    await reach(game, "title");
    assert.match(await game.innerText("#legend"), /pause\s+Enter/);
    assert.match(await game.title(), /^2 ZOE'S PONG X/);
    assert.equal((await game.locator(".screen canvas").boundingBox()).width, 640);
    await page.mouse.click(20, 20);
    await page.keyboard.press("KeyZ");
    await frames(game, 4);
    assert.equal(await screenOf(game), "play");
  });
});

/** The page of a game whose `start` and `update` have those statements. */
function pageOf(start, update) {
  site.write(
    "game.c",
    `#include "thimble.h"
     static void start(void *state) { ${start} }
     static void update(void *state, const th_input *input) { ${update} }
     static void draw(const void *state, void *scratch) {}
     const th_game stuck_game = {"stuck", .state_size = 4, .start = start, .update = update, .draw = draw};`,
  );
  process.env.XDG_CACHE_HOME = `${site.scratch}/cache`;
  thimble("build", site.scratch, "--web");
  return fs.readFileSync(`${site.scratch}/build/web/index.html`);
}

test("an endless loop stops the game, and not the tab", { timeout: 180000 }, async () => {
  site.replaced.set("update.html", pageOf("", "while (!*(int32_t *)state) {}"));
  await site.visit("update.html", DESKTOP, async (page) => {
    await reach(page, "title");
    await page.keyboard.press("KeyZ");
    await notice(page, "endless loop");
    await reach(page, "stopped");
  });
  site.replaced.set("start.html", pageOf(`for (;;) th_event("again");`, ""));
  await site.visit("start.html", DESKTOP, async (page) => {
    await reach(page, "failed");
    assert.match(await page.textContent("#hint"), /endless loop/);
  });
});
