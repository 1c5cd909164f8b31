// Choosing rules, seeing them, and the page in French.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, visit } from "../browser.js";
import { hopstone } from "../support.js";

const { Game, games, ruleOptions } = hopstone;

test("a newcomer gets Chinese checkers and its aim, and every game can be started", async (t) => {
  const tab = await visit(t);
  await tab.shows("#title, #aim", /^Chinese checkers Be first to bring your pegs to the opposite corner/);
  assert.match(await tab.saved(), /\[Variant "chinese-checkers"\]/);
  await tab.press("#new-game");
  await tab.shows("#game-choice", ["chinese-checkers"], "value");
  for (const { name } of games) {
    await tab.select("#game-choice", name);
    const offered = new Set(await tab.all("#rule-fields [name]", "name"));
    assert.deepEqual(offered, new Set(ruleOptions(name).map((option) => option.name)));
    await tab.press("#start", "#new-game");
    assert.equal((await tab.all(".piece")).length, new Game(name).pieces().filter(Boolean).length, name);
  }
});

test("on a phone the aim is in sight until the first move", async (t) => {
  const tab = await visit(t, { game: "antidraughts", seats: "person,person" }, { viewport: phone });
  await tab.shows("#words", /Be first to lose all of your pieces.* Choose a piece/, "innerText");
  await tab.fits("#board, #words");
  await tab.type("32-28", "17-21");
  await tab.shows("#opening", [""]);
});

test("changed draughts rules are played, shown and remembered", async (t) => {
  const tab = await visit(t);
  await tab.press("#new-game");
  await tab.select("#game-choice", "english");
  await tab.select('#seat-choices [aria-label="Who plays White"]', "person");
  await tab.press('[data-group="play"] summary', '[name="compulsory-capture"]', '[name="king-may-reverse"]');
  await tab.shows("#set-up-fault", ["A king can only turn back if captured pieces are removed at once"]);
  await tab.shows("#start", [true], "disabled");
  await tab.press('[name="king-may-reverse"]');
  const description = "English draughts (checkers), with these changes. Captures are optional.";
  await tab.shows("#game-about", [description]);
  await tab.press("#start");
  await tab.type("11-15", "22-18", "9-13");
  await tab.mainLine(["11-15", "22-18", "9-13"]);
  await tab.shows("#special li", ["Captures are optional"]);
  await tab.press("#show-rules");
  await tab.shows("#rules dl div", /Captures are compulsoryno .* A king movesone square/);
  await tab.shows("#rules-text p:first-child", [description]);
  await tab.reload();
  await tab.press("#new-game");
  await tab.shows("#game-choice, #seat-choices select", ["english", "person", "person"], "value");
  await tab.shows('[name="compulsory-capture"]', [false], "checked");
  await tab.press("#reset-rules");
  await tab.shows('[name="compulsory-capture"]', [true], "checked");
  await tab.shows("#game-about", ["8×8. Kings take one step, and men capture forward."]);
  await tab.shows("#game-choice, #seat-choices select", ["english", "person", "person"], "value");
});

test("rules that have no room for the players say so, and unseat nobody", async (t) => {
  const tab = await visit(t);
  await tab.press("#new-game");
  await tab.select("#seating-choice", "6x1");
  await tab.select('#seat-choices [aria-label="Who plays Southeast"]', "person");
  await tab.fill('[name="pegs"]', "15");
  await tab.shows("#set-up-fault", /no room for 6 players/);
  await tab.shows("#start", [true], "disabled");
  await tab.fill('[name="pegs"]', "6");
  await tab.press("#start");
  await tab.shows("#players select", /^person (level-3 ){4}person$/, "value");
});

test("teams and house rules are seen during the game", async (t) => {
  const tab = await visit(t);
  await tab.press("#new-game", "#halma-terms summary", "#teams");
  await tab.shows("#set-up-fault", /teams/i);
  await tab.select("#seating-choice", "4x1");
  await tab.fill("#turn-limit", "200");
  await tab.press('[data-group="play"] summary', '[name="stay-in-goal"]', "#start");
  const teams = "Teams: Southwest and Northeast · Northwest and Southeast";
  await tab.shows("#special li", [teams, "Turn limit: 200", "A peg may not leave its goal"]);
  await tab.shows("#aim", /both partners/);
  await tab.press("#show-rules");
  await tab.shows("#rules dl div", /blocker is out1200 .*Turns until a blocker is out20 /);
  assert.doesNotMatch((await tab.all("#rules dl")).join(), /help to fill|may swap/);
});

test("a deadline can be chosen only with the rule against blocking", async (t) => {
  const tab = await visit(t);
  await tab.press("#new-game", "#halma-terms summary");
  await tab.fill("#deadline", "30");
  await tab.press('[data-group="play"] summary', '[name="no-blocking"]');
  await tab.shows("#deadline, #start", [true, false], "disabled");
  await tab.press('[name="no-blocking"]', "#start");
  assert.match(await tab.saved(), /\[Deadline "30"\]/);
});

test("each person can have their own side at the bottom", async (t) => {
  const tab = await visit(t, { game: "star", players: 3, seats: "person,person,person" });
  const lowest = () =>
    tab.page.$$eval("[data-cell]", (cells) => cells.reduce((a, b) => (a.offsetTop > b.offsetTop ? a : b)).ariaLabel);
  assert.match(await lowest(), /South peg/);
  await tab.select("#bottom", "2");
  await tab.reload();
  assert.match(await lowest(), /Northeast peg/);
  await tab.select("#bottom", "mover");
  assert.match(await lowest(), /South peg/);
  await tab.click(116, 105);
  await tab.mainLine(["116-105"]);
  assert.match(await lowest(), /Northwest peg/);
});

test("four players sit where their names say, and a board that is turned has a compass", async (t) => {
  const tab = await visit(t, { game: "star", players: 4 });
  for (const [side, isLeft, isAbove] of [
    ["Northwest", true, true],
    ["Southwest", true, false],
    ["Southeast", false, false],
  ]) {
    const [peg, middle] = [await tab.place(`[aria-label*="${side} peg"]`), await tab.place('[data-cell="61"]')];
    assert.deepEqual([peg.x < middle.x, peg.y < middle.y], [isLeft, isAbove], side);
  }
  await tab.shows(".compass", []);
  await tab.select("#bottom", "0");
  await tab.shows(".compass", ["N"]);
});

test("in French, refusals and endings too", async (t) => {
  const before = () => Object.defineProperty(navigator, "languages", { value: ["de", "fr-BE", "en"] });
  const link = { game: "international", position: "W:W28,50:B23,13", seats: "person,person" };
  const tab = await visit(t, link, { before });
  await tab.shows("html", ["fr"], "lang");
  await tab.says(/Aux Blancs de jouer/);
  await tab.click(50);
  await tab.says(/Vous devez prendre 2 pièces, par exemple 28x8/);
  await tab.type("bonjour");
  await tab.says(/Texte illisible $/);
  await tab.type("28x8");
  await tab.says(/Victoire des Blancs.: les Noirs n’ont plus de pièces/);
  assert.deepEqual(await tab.cellsThatAre("pion des Blancs"), ["8", "50"]);
  await tab.go("?game=star&players=5");
  await tab.shows("#notice-fault", /^Impossible d’ouvrir le lien.: star ne se joue pas à cinq/);
  await tab.select("#language", "en");
  await tab.shows("#new-game, #status", ["New game", "White wins: Black has no pieces left"]);
  await tab.reload();
  await tab.shows("#title", ["International draughts"]);
});
