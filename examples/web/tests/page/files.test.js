// Files, with their variations, comments and faults.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { visit } from "../browser.js";
import { checkout, sharedFile } from "../support.js";

test("every comment and variation of a tournament is shown, game after game", async (t) => {
  const path = sharedFile(t, "pdn/standard/succeed/nk ronde 01.pdn");
  if (!path) return;
  const games = readFileSync(path, "latin1").split("[Event ").slice(1);
  const letters = (text) => text.replace(/[^a-z]/gi, "");
  const tab = await visit(t);
  await tab.openPath(path);
  let comments = 0;
  for (const [i, text] of games.entries()) {
    if (i > 0) await tab.press("#next-game");
    await tab.shows("#players strong", [text.match(/White "(.*)"/)[1], text.match(/Black "(.*)"/)[1]]);
    const written = text.match(/\{[^}]*\}/g) ?? [];
    const shown = letters((await tab.all(".comment")).join(""));
    for (const comment of written) assert.ok(shown.includes(letters(comment)), comment);
    comments += written.length;
    assert.equal((await tab.all(".variation")).length, text.replace(/\{[^}]*\}/g, "").split("(").length - 1);
    if (i === 0) await tab.mainLine(/33-28! 8-13 28-22 13-19\? 25-20!!/);
  }
  assert.equal(comments, 98);
  await tab.shows("#next-game", [true], "disabled");
  await tab.select("#record-choice", (await tab.all("#record-choice option", "value"))[0]);
  await tab.shows("#players strong", /^Derkx/);
  await tab.press("#recent");
  assert.equal((await tab.all("#recent-list li")).length, 1, "games that were only looked at do not pile up");
});

test("variations, marks and comments can be edited", async (t) => {
  const tab = await visit(t);
  await tab.open("a.pdn", '[GameType "20"] 1. 32-28 $2 {Old [%eval 0.3]} 19-23 (1... 18-23 2. 33-29) *');
  await tab.shows(".comment", ["Old"]);
  await tab.press("#annotate");
  await tab.fill("#comment-after", "On the game");
  await tab.press("#keep-annotation", "#redo", "#annotate");
  await tab.shows("#mark, #comment-after", ["Old [%eval 0.3]", "?"], "value");
  await tab.select("#mark", "!");
  await tab.fill("#comment-after", "[%resign W]");
  await tab.press("#keep-annotation", ".variation button", "#annotate");
  await tab.fill("#comment-before", "Better is");
  await tab.press("#promote");
  await tab.mainLine(["32-28!", "18-23", "33-29"]);
  await tab.press(".variation button", "#annotate", "#delete", "#agree");
  await tab.shows(".variation", []);
  await tab.reload();
  await tab.says(/Black to move/);
  const saved = (await tab.saved()).replaceAll(/\s+/g, " ");
  assert.match(saved, /\{On the game\} 1\. 32-28! \{\[%%resign W\]\} .*\{Better is\} 1\.\.\. 18-23 2\. 33-29 \*/);
});

test("a damaged game opens whole, with its error and all warnings", async (t) => {
  const tab = await visit(t);
  await tab.open("bad.pdn", '[GameType "20"]\n1. 32x28\n(1. 32-20) 19x23\n2. 31-26 *');
  await tab.mainLine(["32-28", "19-23"]);
  await tab.shows("#notice-fault", /damaged.* Line 4: .*must capture/);
  await tab.press("#warning-count");
  await tab.shows("#warning-list li", /^Line 2: .*32x28.* Line 3: .*32-20.* Line 3: .*19x23/);
  await tab.shows(".variation s", /32-20/);
  await tab.press("#close-notice");
  await tab.shows("#notice", [true], "hidden");
});

test("what follows a slip is saved, and stays marked after a reload and in a link", async (t) => {
  const tab = await visit(t);
  await tab.open("slip.pdn", '[GameType "20"] 1. 32-28 19-23 2. 28x1O {Forced} 14x23 (2... 13x24) 3. 37-32 *');
  const isWhole = async (each) => {
    await each.shows("#notice-fault", /damaged.*"28x1O"/);
    await each.shows("#moves s", /^28x1O 14x23 .*13x24 37-32$/);
    assert.match(await each.saved(), /19-23 .*28x1O.*Forced.*14x23.*13x24.*37-32/s);
  };
  await isWhole(tab);
  await tab.reload();
  await isWhole(tab);
  await isWhole(await visit(t, await tab.link()));
});

test("a tournament keeps its edits from game to game, is saved whole, and has its results in words", async (t) => {
  const games = [
    '[White "A"] [Result "1-0"] [GameType "20"] 1. 32-28 1-0',
    '[White "B"] [Result "1-0"] [GameType "21"] 1. 11-15 1-0',
    '[White "C"] [GameType "20"] [FEN "W:W99:B1"] 1. 99-94 {No start} *',
    '[Player1 "D"] [Result "0-0-0-0-0-1"] [Variant "star"] [Seats "S,SW,NW,N,NE,SE"] 1. 116-105 *',
    '[White "E"] [Result "1-1"] [GameType "20"] 1. 31-26 *',
  ];
  const tab = await visit(t);
  await tab.open("club.pdn", games.join(" "));
  const listed = ["1. A · White wins", "2. B · Black wins", "3. C", "4. D · Southeast wins", "5. E · Draw"];
  await tab.shows("#record-choice option", listed);
  await tab.shows("#about", ["White wins"]);
  await tab.press("#next-game");
  await tab.shows("#about", ["Black wins"]);
  await tab.press("#redo", "#annotate");
  await tab.fill("#comment-after", "Old Faithful");
  await tab.page.keyboard.press("Escape");
  await tab.select("#record-choice", listed[3]);
  await tab.shows("#about", ["Southeast wins"]);
  await tab.select("#record-choice", listed[1]);
  await tab.shows(".comment", ["Old Faithful"]);
  await tab.press("#previous-game");
  await tab.mainLine(["32-28"]);
  assert.match(await tab.saved(), /"A".*32-28.*"B".*11-15 \{Old Faithful\}.*99-94 \{No start\}.*116-105.*31-26/s);
  assert.equal(await tab.page.evaluate(() => window.lastDownloadName), "club.pdn");
  await tab.select("#language", "fr");
  await tab.shows("#record-choice option", /^1. A · Victoire des Blancs 2. B · Victoire des Noirs/);
  await tab.press("#close-file", "#recent");
  await tab.shows("#recent-list strong", ["Dames internationales · A", "Dames anglaises · B"]);
  await tab.press("#recent-games [data-closes]");
  assert.doesNotMatch(await tab.saved(), /11-15/);
});

test("a score in the list is read as the game's moves say, as it is beside the board", async (t) => {
  const tab = await visit(t);
  await tab.open("a.pdn", '[Variant "Pool"] [Result "1-0"] 1. c3-d4 1-0\n'.repeat(2));
  await tab.shows("#record-choice option, #about", ["1. White wins", "2. White wins", "White wins"]);
});

test("a file that is not UTF-8 is opened in the encoding that the person picks by its names", async (t) => {
  const tab = await visit(t);
  await tab.open("old.pdn", Buffer.from('[White "Søren"] [Black "Ann"] [GameType "20"] 1. 32-28 *', "latin1"));
  await tab.shows("#question[open] label", /windows-1252: Søren.* windows-1250: Sřren/);
  await tab.press('#question[open] [value="windows-1250"]', "#agree");
  await tab.shows("#players strong", ["Sřren", "Ann"]);
});

test("a game without a start does not close its file", async (t) => {
  const tab = await visit(t);
  await tab.open("two.pdn", '[GameType "20"] [FEN "W:W99:B1"] *\n[GameType "20"] 1. 32-28 *');
  await tab.shows("#notice-fault", /Cannot open two.pdn: .*99/);
  await tab.press("#next-game");
  await tab.mainLine(["32-28"]);
});

test("where the game is a guess, the page asks once for the file", async (t) => {
  const path = sharedFile(t, "pdn/standard/succeed/gem.pdn");
  if (!path) return;
  const tab = await visit(t);
  await tab.openPath(path);
  await tab.shows("#question[open] :checked", ["english"], "value");
  await tab.press("#agree");
  await tab.shows("#record-choice option:first-child, #about", /^1\. Black wins.* Gem Problems #1.*Black wins$/);
  assert.equal((await tab.all("[data-cell]")).length, 32);
  await tab.press("#next-game");
  await tab.shows("#title, #about", /English.* Gem Problems #2/);
});

test("a record that fits several games, whole or damaged, is opened as the one chosen", async (t) => {
  const tab = await visit(t);
  await tab.open("plain.pdn", "1. c3-d4 f6-e5 2. d4xf6 *");
  await tab.press("#question [data-closes]");
  await tab.shows("#title", ["Chinese checkers"]);
  await tab.open("plain.pdn", "1. c3-d4 f6-e5 2. d4xf6 *");
  await tab.press('#question[open] [value="russian"]', "#agree");
  await tab.mainLine(["c3-d4", "f6-e5", "d4:f6"]);
  await tab.open("cut.pdn", "1. c3-d4 f6-e5 {never closed");
  await tab.press('#question[open] [value="brazilian"]', "#agree");
  await tab.shows("#title, #notice-fault", /damaged.* Brazilian/);
  await tab.mainLine(["c3-d4", "f6-e5"]);
});

test("a picture, a letter and an empty file are refused, whatever they are called", async (t) => {
  const tab = await visit(t, { game: "international", moves: "32-28", seats: "person,person" });
  const picture = readFileSync(join(checkout, "docs/web.png"));
  const files = { "a.png": picture, "b.pdn": picture, "c.txt": "Dear Ann,\n\nsee you on Sunday.\n", "d.pdn": "" };
  for (const [name, content] of Object.entries(files)) {
    await tab.open(name, content);
    await tab.shows("#notice-fault", [`Cannot open ${name}: it holds no game`]);
  }
  await tab.mainLine(["32-28"]);
  await tab.shows("#file-games", [true], "hidden");
});

test("names and comments stay text, from a file, a link and storage", async (t) => {
  const markup = "<img src=x onerror=alert(1)><b>é<b>";
  const tab = await visit(t);
  const record = `[Event "${markup}"] [White "${markup}"] [Black "f\u2067g"] 1. 32-28 {${markup}} (1. 31-26 {h\u001Bi}) *\n`;
  await tab.open(`${markup}\u202E.pdn`, record + record);
  await tab.shows("#file-name", [`${markup} .pdn (2)`]);
  await tab.shows("#record-choice option", /<img/);
  const check = async () => {
    await tab.shows("#about, #players strong, .comment", [markup, "h i", markup, markup, "f g"]);
    await tab.press("#recent");
    await tab.shows("#recent-list strong", /<img/);
    await tab.shows("b, img[onerror]", []);
    await tab.press("#recent-games [data-closes]");
  };
  await check();
  await tab.go((await tab.link()).replace("#", "?utm_source=a#"));
  await check();
});
