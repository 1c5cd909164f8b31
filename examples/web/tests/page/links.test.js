// Links that the page makes, links written by hand, and wrong ones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { serve, visit } from "../browser.js";
import { checkout, site } from "../support.js";

test("a link carries the rules, seats, start and moves, and a position can be copied", async (t) => {
  const position = "S+SW,N+NE:N1-10:NE20-23,33-35,45,46,56:S112-121:SW66,76,77,87-89,99-102";
  const link = { game: "star:jump=symmetric", rules: "stay-in-goal", position, seats: "person,person" };
  const sender = await visit(t, link);
  await sender.type("116-105", "7-16");
  await sender.select('#players [aria-label="Who plays North + Northeast"]', "level-9");
  const address = await sender.link();
  await sender.shows("#position-text", /^S\+SW,N\+NE:N1,2,3,4,5,6,8,9,10,16:.*:S105,112,113,114,115,117,/, "value");
  await sender.page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await sender.press("#copy-position-text");
  await sender.shows("#copied", ["Copied."]);
  assert.deepEqual([await sender.page.evaluate(() => window.copied)], await sender.all("#position-text", "value"));

  const receiver = await visit(t, address);
  await receiver.mainLine(["116-105", "7-16"]);
  await receiver.says(/South \+ Southwest to move/);
  await receiver.shows("#players select", ["person", "level-9"], "value");
  await receiver.shows("#special li", /a peg at any distance A peg may not leave its goal/);
});

test("a link pasted over the page's address opens, and one that is cut off anywhere says so", async (t) => {
  const tab = await visit(t, { game: "frisian", position: "B:W31-35:B1-5", seats: "person,person", moves: "1-6" });
  const { hash } = new URL(await tab.link());
  await tab.go({ game: "russian" });
  for (const length of [3, 6, 7, 60, hash.length - 12, hash.length - 2, hash.length - 1]) {
    await tab.paste(hash.slice(0, length));
    await tab.shows("#notice:not([hidden]) #notice-fault", ["Cannot open the link: it is cut off or damaged"]);
    await tab.press("#close-notice");
    assert.equal(await tab.page.evaluate(() => location.hash), "");
  }
  await tab.shows("#title", ["Russian draughts"]);
  await tab.paste(hash);
  await tab.mainLine(["1-6"]);
  assert.equal((await tab.all(".piece")).length, 10);
});

test("a wrong link says what is wrong, and leaves the last game on the board", async (t) => {
  const tab = await visit(t, { game: "russian", seats: "person,person", moves: "c3-d4" });
  for (const [link, fault] of [
    ["?game=international&posi", /cut off/],
    ["?game=international&position=", /cut off/],
    ["?game=internat", /internat/],
    ["?position=W:W31-35:B1-5", /names no game/],
    ["?game=star&players=three", /players must be a number such as 3, not "three"/],
    ["?game=star&players=5", /cannot seat five/],
    ["?game=star&seats=person,ea", /no seat "ea"/],
    ["?game=star&seats=person", /has 2 seats, not 1/],
    ["?game=international&moves=32-28,19-2", /19-2/],
  ]) {
    await tab.go(link);
    await tab.shows("#notice-fault", new RegExp(`^Cannot open the link: .*${fault.source}`));
    await tab.mainLine(["c3-d4"]);
    assert.equal(await tab.page.evaluate(() => location.search), "");
  }
  await tab.go("?game=english&postion=B:W21:B1");
  await tab.shows("#warning-list", /"postion" means nothing/);
});

test("the links of release 1.0 work, and so does a pasted plus", async (t) => {
  const tab = await visit(t, "?game=star&players=3&seats=person,easy,hard&fbclid=x#top");
  await tab.shows("#players select", ["person", "level-2", "level-10"], "value");
  await tab.shows("#notice", [true], "hidden");
  await tab.go("?game=international&position=B%3AW31%2C+32%3AB1-5");
  await tab.shows("#players select", ["level-3", "person"], "value");
  await tab.shows("#players .standing", ["2 men", "5 men"]);
  for (const link of [
    "?game=star&position=S+SW,N+NE:N1-10:NE20-23,33-35,45,46,56:S112-121:SW66,76,77,87-89,99-102",
    "?game=star&seats=S+SW,N+NE",
  ]) {
    await tab.go(link);
    await tab.shows("#players strong, #notice-fault", ["", "South + Southwest", "North + Northeast"]);
  }
});

test("the manual's links open", async (t) => {
  const links = readFileSync(join(checkout, "docs/reference/web.md"), "utf8").match(/\?game=\S+/g);
  const tab = await visit(t, links[0]);
  await tab.shows("#players select", ["person", "level-1", "level-8"], "value");
  await tab.go(links[1]);
  await tab.mainLine(["11-15", "22-18"]);
  await tab.shows("#special li", ["Clock: 5 min, 5 s delay", "Captures are optional"]);
  assert.match(await tab.saved(), /\[TimeControl "300\+5"\].*\[ExactTimeControl "300d5"\]/s);
});

test("a link that another program makes as the manual says opens", async (t) => {
  const state = { record: '[GameType "20"] 1. 32-28 19-23 (1... 18-23 2. 33-29) *', seats: ["level-1", "person"] };
  const view = { branches: { 1: 1 }, depth: 2, flipped: true, paused: true, unknown: 1 };
  const tab = await visit(t, `#play=${gzipSync(JSON.stringify({ ...state, ...view })).toString("base64url")}`);
  await tab.shows(".variation [aria-current=true]", /18-23/);
  await tab.shows("#flip", ["true"], "ariaPressed");
  await tab.says(/The computer is waiting/);
});

test("the server has nothing but its folder", async (t) => {
  const { address, stop } = await serve(join(site, "page"));
  t.after(stop);
  assert.match(address, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await fetch(`${address}main.js`)).status, 200);
  for (const path of ["nothing.js", "%", "", "..%2findex.html"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
});
