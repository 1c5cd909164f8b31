// The built page on its own server, in a headless browser. $HOPSTONE_BROWSER is "chromium", the default, or "firefox".
// $CHROMIUM or $FIREFOX names the program, if it is not on the PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import puppeteer from "puppeteer-core";

import { checkout, site } from "./support.js";

/** Only a failing test waits so long. */
const patience = Number(process.env.HOPSTONE_PATIENCE_MS ?? 120_000);

/** The program that the variable names, or else the first of these that is on the PATH. */
function find(variable, ...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find((each) => existsSync(each));
  assert.ok(path, `${names[0]} is not on the PATH, and $${variable} is not set`);
  return path;
}

const launchers = {
  chromium: () => ({
    // The shell is Chromium without its windows, each of which would cost seconds.
    executablePath: find("CHROMIUM", "chromium-headless-shell", "chromium"),
    headless: "shell",
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    // Scroll bars take room, which the layout must allow for.
    ignoreDefaultArgs: ["--hide-scrollbars"],
  }),
  firefox: () => ({ browser: "firefox", executablePath: find("FIREFOX", "firefox-esr", "firefox") }),
};
export const browserName = process.env.HOPSTONE_BROWSER ?? "chromium";
const browser = await puppeteer.launch({ ...launchers[browserName](), timeout: patience });

/** Starts serve.js on a free port. */
export async function serve(folder) {
  const server = spawn(process.execPath, [join(checkout, "examples/web/serve.js"), folder, "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  return { address, stop: () => server.kill() };
}

const server = await serve(site);
const folder = mkdtempSync(join(tmpdir(), "hopstone-files-"));
after(async () => {
  server.stop();
  rmSync(folder, { recursive: true });
  await browser.close();
});

export const desktop = { width: 1280, height: 800 };
export const phone = { width: 360, height: 640, hasTouch: true };
export const landscape = { width: 640, height: 360 };

/** Waits until `read` gives this value, or a text that matches. */
export async function eventually(read, expected) {
  const fits = (found) => (expected instanceof RegExp ? expected.test(found) : isDeepStrictEqual(found, expected));
  let found;
  for (const end = Date.now() + patience; !fits((found = await read())) && Date.now() < end;) await wait(25);
  if (expected instanceof RegExp) assert.match(found, expected);
  else assert.deepEqual(found, expected);
}

/** Runs in the page before its own scripts. */
function prepare(animated) {
  const { matchMedia } = window;
  window.matchMedia = (query) => (query.includes("reduced-motion") ? { matches: !animated } : matchMedia(query));
  // A download is caught where it would leave the page, as the browsers do not agree on where to put it.
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((window.lastDownload = blob));
  HTMLAnchorElement.prototype.click = function () {
    window.lastDownloadName = this.download;
  };
}

/** One tab, and what a person does there. */
class Tab {
  constructor(page, context, options) {
    Object.assign(this, { page, context, options });
  }

  /** A string is taken as it is, as if it were pasted after the page's address. */
  async go(link = "") {
    const tail = typeof link === "string" ? link : `?${new URLSearchParams(link)}`;
    await this.page.goto(tail.startsWith("http") ? tail : server.address + tail);
    await this.#loaded();
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  #loaded() {
    return eventually(() => this.page.evaluate(() => document.body.inert), false);
  }

  /** Another tab of the same browser. */
  another(link) {
    return openTab(this.context, link, this.options);
  }

  /** The middle of an element, once it can be hit there. */
  async place(selector) {
    let point;
    const middleOf = (wanted) => {
      const element = document.querySelector(wanted);
      if (!element || element.disabled) return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      return element.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    };
    await eventually(async () => {
      point = await this.page.evaluate(middleOf, selector);
      return point ? selector : "out of reach";
    }, selector);
    return point;
  }

  async press(...selectors) {
    for (const selector of selectors) {
      const { x, y } = await this.place(selector);
      await (this.options.viewport?.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  click(...cells) {
    return this.press(...cells.map((name) => `[data-cell="${name}"]`));
  }

  async drag(from, to) {
    const [a, b] = [await this.place(`[data-cell="${from}"]`), await this.place(`[data-cell="${to}"]`)];
    const { mouse, touchscreen } = this.page;
    if (this.options.viewport?.hasTouch) {
      await touchscreen.touchStart(a.x, a.y);
      await touchscreen.touchMove((a.x + b.x) / 2, (a.y + b.y) / 2);
      await touchscreen.touchMove(b.x, b.y);
      return touchscreen.touchEnd();
    }
    await mouse.move(a.x, a.y);
    await mouse.down();
    await mouse.move(b.x, b.y, { steps: 3 });
    await mouse.up();
  }

  /** Replaces a field's text, as pasting does. */
  fill(selector, text) {
    return this.page.$eval(
      selector,
      (field, value) => {
        field.focus();
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      },
      text,
    );
  }

  async type(...moves) {
    for (const move of moves) {
      await this.fill("#typed-move", move);
      await this.page.keyboard.press("Enter");
    }
  }

  select(selector, value) {
    return this.page.select(selector, value);
  }

  /** A property of each element that matches. */
  all(selector, property = "textContent") {
    return this.page.evaluate(
      (wanted, name) => [...document.querySelectorAll(wanted)].map((element) => element[name]),
      selector,
      property,
    );
  }

  /** Waits for that. A pattern is matched against them all, joined. */
  shows(selector, expected, property) {
    const read = () => this.all(selector, property);
    return eventually(Array.isArray(expected) ? read : async () => (await read()).join(" "), expected);
  }

  says(pattern) {
    return this.shows("#status, #message, #news", pattern);
  }

  mainLine(moves) {
    return this.shows("#moves [data-number] button", moves);
  }

  /** The cells whose spoken label has these words. */
  async cellsThatAre(words) {
    return (await this.all(`[data-cell][aria-label*="${words}"]`, "ariaLabel")).map((label) => label.split(",")[0]);
  }

  async openPath(path) {
    await (await this.page.$("#file")).uploadFile(path);
  }

  open(name, content) {
    const path = join(mkdtempSync(join(folder, "file-")), name);
    writeFileSync(path, content);
    return this.openPath(path);
  }

  /** The link to the game, from the dialog that it leaves open. */
  async link() {
    await this.press("#share");
    await this.shows("#sharing[open] #link", /#play=/, "value");
    return (await this.all("#link", "value"))[0];
  }

  /** Puts a link's "#" part after the page's address, which loads nothing. */
  paste(hash) {
    return this.page.evaluate((given) => void (location.hash = given), hash);
  }

  async resize({ width, height }) {
    await this.page.setViewport({ ...this.options.viewport, width, height });
    await eventually(() => this.page.evaluate(() => (scrollTo(0, 0), [innerWidth, innerHeight])), [width, height]);
  }

  /** Waits until the page does not scroll sideways, and these elements are in the window with all their content. */
  fits(selector) {
    const misfits = (wanted) => {
      const { documentElement: all } = document;
      const names = [...document.querySelectorAll(wanted)]
        .filter((element) => {
          const { left, top, right, bottom, width } = element.getBoundingClientRect();
          const isOut = width === 0 || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
          return (
            isOut || element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1
          );
        })
        .map((element) => element.id || element.textContent.slice(0, 40));
      if (all.scrollWidth > all.clientWidth) names.push("the page's width");
      return names.map((name) => `${name} at ${innerWidth}x${innerHeight} (${all.lang})`);
    };
    return eventually(() => this.page.evaluate(misfits, selector), []);
  }

  async saved() {
    await this.press("#save");
    return this.page.evaluate(() => window.lastDownload.text());
  }
}

async function openTab(context, link, options) {
  const page = await context.newPage();
  page.setDefaultTimeout(patience);
  page.on("pageerror", (error) => options.faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && options.faults.push(message.text()));
  await page.setViewport(options.viewport ?? desktop);
  await page.evaluateOnNewDocument(prepare, options.animated ?? false);
  if (options.before) await page.evaluateOnNewDocument(options.before, options.given ?? null);
  const tab = new Tab(page, context, options);
  await tab.go(link);
  return tab;
}

/**
 * Opens the page with empty storage for one test, which fails if the page throws or logs an error.
 * The options are a `viewport`, `animated`, and a function to run `before` the page, with what it is `given`.
 */
export async function visit(test, link, options = {}) {
  const context = await browser.createBrowserContext();
  const faults = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return openTab(context, link, { ...options, faults });
}
