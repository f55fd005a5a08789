// The main paths in Firefox, which is driven by WebDriver BiDi. FIREFOX names it if it is not on the path.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import {
  DESKTOP,
  endLine,
  frames,
  keys,
  manualFrames,
  onPath,
  reach,
  seconds,
  Site,
  thimble,
} from "./browser.js";

const site = new Site();
let browser;

before(async () => {
  await site.serve();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    defaultViewport: DESKTOP.viewport,
    timeout: 120000,
    extraPrefsFirefox: { "network.dns.disabled": true }, // so that it reaches no other host
  });
});
after(async () => {
  await browser?.close();
  await site.stop();
});

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const upload = async (page, selector, file) => (await page.$(selector)).uploadFile(file);
const until = (page, check) => page.waitForFunction(check, { polling: 20, timeout: 60000 });

test("Firefox plays, saves, replays as the desktop does, and shows the gallery", async () => {
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.setDefaultTimeout(60000);
  await page.evaluateOnNewDocument(manualFrames);
  await page.goto(`${site.address}?game=dino-run`);
  await reach(page, "demo");
  await keys(page, "z");
  await reach(page, "play");
  await seconds(page, 2);
  await keys(page, "Escape");
  await reach(page, "pause");
  const bottom = await page.$eval("#legend", (legend) => legend.getBoundingClientRect().bottom);
  assert.ok(bottom <= DESKTOP.viewport.height);

  const file = site.write("replay.txt", "");
  const log = thimble("run", "gear-hop", "--autoplay", "--ticks", "120", "--record", file);
  await upload(page, "#replay-file", file);
  await until(page, () => document.querySelector("dialog"));
  await page.keyboard.press("Enter");
  await reach(page, "replay");
  await frames(page, 130);
  assert.equal(endLine(await textOf(page, "#monitor")), endLine(log));

  await page.goto(site.address);
  await until(page, () => document.querySelector('[data-best="dino-run"]')?.textContent);
  assert.match(await textOf(page, '[data-best="dino-run"]'), /^Best [1-9]/);
  assert.deepEqual(complaints, []);
});
