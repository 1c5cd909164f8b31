// What stands where.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, visit } from "../browser.js";

test("when Black starts, its move stands in Black's column", async (t) => {
  const link = { game: "international", position: "B:W31-35:B1-5", moves: "1-6,31-26,6-11", seats: "person,person" };
  const tab = await visit(t, link);
  const [black, white, blackAgain] = await tab.all("#moves button", "offsetLeft");
  assert.ok(white < black);
  assert.equal(black, blackAgain);
});

test("long names are shown whole, in a font that the system has", async (t) => {
  const tab = await visit(t);
  const name = "A name that is much longer than the column of players is wide";
  await tab.open("a.pdn", `[White "${name}"] [GameType "20"] 1. 32-28 *`);
  await tab.shows("#players strong", [name, "Black"]);
  await tab.fits("html, #game, #players strong");
  assert.equal(await tab.page.$eval("body", (body) => getComputedStyle(body).fontFamily), "system-ui, sans-serif");
});

test("Numbers leaves the goal signs in sight", async (t) => {
  const tab = await visit(t, { game: "star" });
  await tab.press("#numbers");
  const shown = (selector) =>
    tab.page.$$eval(selector, (all) => all.filter((element) => getComputedStyle(element).display !== "none").length);
  assert.deepEqual([await shown(".goal-sign"), await shown(".number")], [20, 121 + 20]);
});

test("a phone shows the hint beside the news, and three lines of moves with the last among them", async (t) => {
  const tab = await visit(t, { game: "russian", moves: "c3-d4,f6-g5" }, { viewport: phone });
  for (const link of [
    { game: "international", moves: "32-28,18-23,37-32,23-29,34x23,17-22,28x17,19x26,35-30,11x22" },
    { game: "star", moves: "116-105,7-16,105-116,16-7,".repeat(3) },
  ]) {
    await tab.go({ ...link, seats: "person,person" });
    await tab.shows("#words", /Choose a \w+\. Your last game is kept under Recent/, "innerText");
    await tab.fits("#board, #words, #undo, #moves [aria-current=true]");
    const lines = await tab.page.$eval("#moves", (list) => {
      const { top, bottom } = list.getBoundingClientRect();
      return (Math.min(bottom, innerHeight) - top) / list.firstElementChild.offsetHeight;
    });
    assert.ok(lines >= 3, `${lines} lines`);
  }
});
