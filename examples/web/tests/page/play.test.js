// People at the board: by mouse, touch and keyboard, and against the computer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, phone, visit } from "../browser.js";
import { hopstone } from "../support.js";

const { Game, loadGame } = hopstone;

const people = "person,person";
const twoWays = { game: "international", position: "W:WK4:B13,20,32,37", seats: people };

/** Keeps each animation where it begins, so that a test need not race it. */
function freezeAnimations() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (!window.thawed) animation.pause();
    return animation;
  };
}

/** Holds back what is asked of the computer, and counts the searches that are alive. */
function holdSearches() {
  const { postMessage, terminate } = Worker.prototype;
  window.searches = new Map();
  Worker.prototype.postMessage = function (question) {
    window.searches.set(() => postMessage.call(this, question), this);
  };
  Worker.prototype.terminate = function () {
    for (const [search, worker] of window.searches) if (worker === this) window.searches.delete(search);
    terminate.call(this);
  };
}

test("a whole game of Chinese checkers, clicked hop by hop", async (t) => {
  const name = "chinese-checkers:board=2,pegs=3";
  const tab = await visit(t, { game: name, seats: people });
  const game = new Game(name);
  while (!game.outcome) {
    assert.ok(game.plies < 100, "it never ends");
    const move = game.play(game.chooseMove({ depth: 2, seed: game.plies }));
    await tab.click(...move.path.map((cell) => game.board.cells[cell].name));
    if (!(await tab.all("#end-move", "hidden"))[0]) await tab.press("#end-move");
  }
  await tab.says(new RegExp(`${["South", "North"][game.outcome.winners[0]]} wins: first home`));
  assert.deepEqual(loadGame(await tab.saved()).game.history(), game.history());
});

test("the Haarlem shot, with a refusal and a multiple capture", async (t) => {
  const tab = await visit(t, { game: "international", seats: people });
  await tab.click(32, 28, 18, 23, 37, 32, 23, 29, 34, 23, 17, 22, 31);
  await tab.says(/You must capture 1 piece, for example 28x17/);
  await tab.click(28, 17, 19);
  assert.deepEqual(await tab.cellsThatAre("destination"), ["26"]);
  await tab.click(28, 37);
  assert.equal((await tab.all(".taken")).length, 2);
  await tab.press("#back");
  assert.equal((await tab.all(".taken")).length, 1);
  await tab.click(26);
  await tab.mainLine(/19x26$/);
  assert.equal((await tab.cellsThatAre("White man")).length, 17);
});

test("by touch on a phone, two captures with the same ends are told apart", async (t) => {
  const tab = await visit(t, twoWays, { viewport: phone });
  await tab.click(4, 15);
  await tab.says(/2 captures end on 15: show the way/);
  assert.deepEqual(await tab.cellsThatAre("on the way"), ["27", "31"]);
  await tab.click(31, 15);
  await tab.mainLine(["4x31x42x15"]);
  assert.deepEqual(await tab.cellsThatAre("Black man"), ["32"]);
});

test("a chain is shown hop by hop", async (t) => {
  const before = () => {
    const { animate } = Element.prototype;
    window.takenAtEachHop = [];
    Element.prototype.animate = function (...given) {
      window.takenAtEachHop.push(document.querySelectorAll(".taken").length);
      return animate.apply(this, given);
    };
  };
  const tab = await visit(t, twoWays, { animated: true, before });
  await tab.type("4x27x38x15");
  await eventually(async () => (await tab.all(".piece")).length, 2);
  assert.deepEqual(await tab.page.evaluate(() => window.takenAtEachHop), [0, 1, 2]);
});

test("by keyboard and by dragging", async (t) => {
  const tab = await visit(t, { game: "star", seats: people });
  const keys = async (...names) => {
    for (const name of names) await tab.page.keyboard.press(name);
  };
  await tab.page.focus("#new-game");
  await keys("Tab", "Enter");
  assert.deepEqual(await tab.cellsThatAre("chosen"), ["112"]);
  await keys("Escape");
  assert.deepEqual(await tab.cellsThatAre("chosen"), []);
  await keys("ArrowRight", " ", "ArrowUp", "Enter");
  await tab.drag(7, 16);
  await tab.drag(105, 1);
  await tab.mainLine(["113-104", "7-16"]);
  await tab.page.focus('#moves [tabindex="0"]');
  await keys("ArrowLeft");
  await tab.shows("#moves :focus[aria-current=true]", ["113-104"]);
});

for (const [hand, viewport] of [["mouse"], ["finger", phone]]) {
  test(`a drag by ${hand} that begins while the computer's move is shown is taken`, async (t) => {
    const link = { game: "english", seats: "person,level-1" };
    const tab = await visit(t, link, { viewport, animated: true, before: freezeAnimations });
    await eventually(() => tab.page.evaluate(() => document.getAnimations().length), 1);
    await tab.says(/White to move Choose a piece/);
    assert.equal(await tab.page.$eval('[data-cell="21"]', (cell) => getComputedStyle(cell).touchAction), "none");
    await tab.drag(21, 17);
    await tab.mainLine(/^\S+ 21-17$/);
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
  });
}

test("Undo and Redo go from one person's turn to the next, and the computer can take every seat", async (t) => {
  const tab = await visit(t, { game: "breakthrough", position: "W:W22:B19", seats: "person,level-6" });
  await tab.click(22, 17);
  await tab.mainLine(/^22-17 19-2\d$/);
  await tab.press("#undo");
  await tab.shows("#moves [aria-current=true]", []);
  await tab.press("#redo");
  await tab.shows("#moves [aria-current=true]", /19-2/);
  await tab.select('#players [aria-label="Who plays White"]', "level-8");
  await tab.says(/White wins: the first king/);
});

test("quick Undo and Redo leave one search, for the position on the board", async (t) => {
  const tab = await visit(t, { game: "international", seats: "person,level-1" }, { before: holdSearches });
  const searches = () => tab.page.evaluate(() => window.searches.size);
  await tab.click(32, 28);
  for (let i = 0; i < 3; ++i) {
    await eventually(searches, 1);
    await tab.press("#undo");
    assert.equal(await searches(), 0);
    await tab.press("#redo");
  }
  await eventually(searches, 1);
  await tab.page.evaluate(() => [...window.searches.keys()][0]());
  await tab.mainLine(/^32-28 \S+$/);
});

test("Resign names the side and asks first, also during the computer's turn and on a double click", async (t) => {
  const link = { game: "chinese-checkers", players: 3, seats: "person,level-1,person" };
  const tab = await visit(t, link, { before: holdSearches });
  await tab.type("116-105");
  const { x, y } = await tab.place("#resign");
  await tab.page.mouse.click(x, y, { count: 2 });
  await tab.shows("#question[open] label", ["South", "Northeast"]);
  await tab.press("#agree");
  await tab.mainLine(["116-105"]);
  await tab.press('#question [value="2"]', "#agree");
  await tab.shows("#players .standing", /to go .* to go Resigned$/);
  await tab.says(/Northeast is out/);
  assert.equal((await tab.all(".piece")).length, 20);

  await tab.press("#resign");
  await tab.shows("#question[open] h2", ["Resign as South?"]);
  await tab.press("#question [data-closes]");
  await tab.mainLine(["116-105", "resigns"]);
  await tab.press("#resign", "#agree");
  await tab.says(/Northwest wins: South resigned/);
});

test("the computer moves neither at a taken-back move that is looked at, nor for a seat that is walked past", async (t) => {
  const tab = await visit(t, { game: "international", seats: people }, { before: holdSearches });
  await tab.type("32-28");
  await tab.press("#undo");
  await tab.type("31-26");
  await tab.page.focus('#players [aria-label="Who plays Black"]');
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await tab.page.keyboard.press(key);
  await tab.says(/Black to move Choose a piece/);
  await tab.page.keyboard.press("Tab");
  await tab.says(/The computer is thinking/);
  await tab.shows("#players select", ["person", "level-1"], "value");
  await tab.press(".variation button");
  await tab.says(/The computer is waiting/);
  await tab.press("#pause");
  await tab.mainLine(["32-28"]);
});

test("a change of seat leaves a half-entered chain alone", async (t) => {
  const tab = await visit(t, twoWays);
  await tab.click(4, 27);
  await tab.select('#players [aria-label="Who plays Black"]', "level-1");
  await tab.click(38, 15);
  await tab.mainLine(/^4x27x38x15/);
});

test("a refused typed move can be mended, and does not last into the next game", async (t) => {
  const tab = await visit(t, { game: "international" });
  await tab.type("32-22");
  await tab.says(/The man on 32 cannot move to 22/);
  await tab.shows("#typed-move", ["32-22"], "value");
  await tab.press("#new-game", "#start");
  await tab.shows("#typed-move", [""], "value");
});

test("after a game, Review marks the mistakes and adds the better moves, and the result stays", async (t) => {
  // 2. 37-32 falls for the Haarlem shot, and loses two men.
  const tab = await visit(t, { game: "international", seats: people, moves: "32-28,18-23,37-32,23-29,34x23" });
  await tab.shows("#review", [true], "hidden");
  await tab.select("#language", "fr");
  await tab.press("#resign", '#question [value="0"]', "#agree", "#review");
  await tab.says(/marquées? dans les coups/);
  await tab.mainLine(["32-28", "18-23", "37-32??", "23-29", "34x23", "abandon"]);
  await tab.shows("#moves [aria-current=true]", ["37-32??"]);
  await tab.shows(".variation", /^Gaffe\. Il valait mieux 2\..\d\d-\d\d /);
  await tab.shows("#review", [true], "hidden");
  const record = await tab.saved();
  assert.match(record, /\[Result "0-2"\]/);

  await tab.reload();
  await tab.press("#review");
  await tab.says(/marquées? dans les coups/);
  assert.equal(await tab.saved(), record, "a second review adds nothing");
  await tab.press(".variation button");
  await tab.type("12-18");
  await tab.shows("#about", ["Victoire des Noirs"]);
});

test("a review can be stopped, and ends with its game", async (t) => {
  const tab = await visit(t, "", { before: holdSearches });
  const searches = () => tab.page.evaluate(() => window.searches.size);
  await tab.open("a.halma", '[Variant "star"] 1. 116-105 7-16 *');
  await tab.press("#review");
  await tab.says(/Reviewed 0 of 2/);
  await tab.press("#review");
  await tab.says(/The review was stopped/);
  assert.equal(await searches(), 0);
  await tab.press("#review");
  await eventually(searches, 1);
  await tab.press("#new-game", "#start");
  await eventually(searches, 0);
});

test("a seat's level is what the computer is asked for, within its clock", async (t) => {
  const before = () => (Worker.prototype.postMessage = ({ options }) => (window.asked = options));
  const tab = await visit(t, { game: "international", seats: "level-1,person" }, { before });
  await eventually(() => tab.page.evaluate(() => window.asked), { level: 1 });
  await tab.go({ game: "star", seats: "hard,person", clock: 3000 });
  await eventually(() => tab.page.evaluate(() => window.asked?.level), 10);
  assert.ok((await tab.page.evaluate(() => window.asked.seconds)) < 101);
});

test("a draw of three is no first place", async (t) => {
  const tab = await visit(t, { game: "star", players: 3, seats: "person,person,person" });
  await tab.press("#draw", "#agree");
  await tab.says(/Draw: agreed/);
  await tab.shows("#players .standing", ["Draw", "Draw", "Draw"]);
});

test("a draw by rule ends the game, and stays after a reload", async (t) => {
  const moves = "50-44,1-7,44-50,7-1,50-44,1-7,44-50";
  const tab = await visit(t, { game: "international", position: "W:WK50,36:BK1,15", seats: people, moves });
  await tab.type("7-1");
  await tab.reload();
  await tab.says(/Draw: the same position for the third time/);
  await tab.type("50-44");
  await tab.says(/The game is over/);
});

test("the last peg is dragged onto a blocker, and the two change places", async (t) => {
  const tab = await visit(t, { game: "chinese-checkers:swap=yes", position: "S:N10,60-68:S1-9,18", seats: people });
  await tab.click(18);
  assert.deepEqual(await tab.cellsThatAre("by a swap"), ["10"]);
  await tab.shows("#board g:has(> .piece) ~ g > .swap", [""]);
  await tab.click(18);
  await tab.drag(18, 10);
  await tab.says(/South wins: first home Step back.* South swapped places with North's peg, which went from 10 to 18/);
  await tab.shows(".swapped", [""]);
  await tab.shows('[data-cell="10"], [data-cell="18"]', ["10, South peg", "18, North peg"], "ariaLabel");
});

test("a blocker is warned of the deadline, and is put out", async (t) => {
  const tab = await visit(t);
  const tags = '[Variant "chinese-checkers"] [HalmaRecord "2"] [Deadline "2"] [FEN "S:N10,76-84:S24-33"]';
  await tab.open("blocked.halma", `${tags} *`);
  await tab.says(/Opened/);
  await tab.says(/South to move .*North has 2 turns to stop blocking a goal, or is out/);
  await tab.shows(".blocker", [""]);
  await tab.type("24-36");
  await tab.says(/North to move .*North has 2 turns/);
  await tab.type("76-87", "36-24", "87-76");
  await tab.says(/South wins: North blocked a goal for too long/);
  await tab.shows("#players .standing", ["Winner", "Out for blocking"]);
});

test("a game in which nobody comes closer ends", async (t) => {
  const moves = "112-103,7-15,103-112,15-7,".repeat(2);
  const tab = await visit(t, { game: "star:stall-rounds=3", seats: people, moves });
  await tab.says(/nobody came closer for 3 rounds/);
});
