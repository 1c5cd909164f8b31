// Nothing is lost: by a reload, another tab, another game, or saving.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, visit } from "../browser.js";
import { checkout } from "../support.js";

const seven = ["32-28", "18-23", "37-32", "23-29", "34x23", "17-22", "28x17"];
const draughts = { game: "international", seats: "person,person" };
const current = "#moves [aria-current=true]";

test("a reload while looking back keeps the moves, comments, view and seats, and the computer waits", async (t) => {
  const tab = await visit(t, draughts);
  await tab.type(...seven);
  await tab.press('[aria-label="Black: 18-23"]', "#flip", "#numbers", "#annotate");
  await tab.fill("#comment-after", "A trap");
  await tab.press("#keep-annotation");
  await tab.select('#players [aria-label="Who plays White"]', "level-2");
  for (const place of [["18-23"], []]) {
    await tab.reload();
    await tab.says(/The computer is waiting/);
    await tab.mainLine(seven);
    await tab.shows(current, place);
    await tab.shows(".comment", ["A trap"]);
    await tab.shows("#flip, #numbers", ["true", "false"], "ariaPressed");
    await tab.shows("#players select", ["level-2", "person"], "value");
    if (place.length > 0) await tab.press("#undo", "#undo");
  }
});

test("the line that people play on is the game, whatever they took back", async (t) => {
  const tab = await visit(t, { ...draughts, position: "W:W28,50:B19" });
  await tab.type("50-45");
  await tab.press("#undo", "#resign", '#question [value="0"]');
  await tab.shows("#question-text", /the game ends here/);
  await tab.press("#agree");
  await tab.shows("#about", ["Black wins"]);
  await tab.reload();
  await tab.press("#undo");
  await tab.type("50-44", "19-23", "28x19");
  await tab.shows("#status, #about", ["White wins: Black has no pieces left", "White wins"]);
  await tab.mainLine(["50-44", "19-23", "28x19"]);
  assert.match(await tab.saved(), /\[Result "2-0"\].*\(1\. 50-45\)/s);
  await tab.press("#recent");
  await tab.shows("#recent-list small", ["2 people · 3 moves · last 28x19 · White wins · on the board"]);

  // To browse a finished game is to study it.
  await tab.press("#recent-games [data-closes]", '[aria-label="White: 50-44"]');
  await tab.says(/starts a variation/);
  await tab.type("19-24");
  await tab.shows(".variation button", /19-24/);
  await tab.mainLine(["50-44", "19-23", "28x19"]);
});

test("in a record, a move or a resignation while looking back is a variation, and Save has it all", async (t) => {
  const tab = await visit(t);
  await tab.open("seven.pdn", `[GameType "20"] ${seven.join(" ")} *`);
  await tab.press('[aria-label="Black: 18-23"]');
  await tab.type("33-29", "23x32");
  await tab.press("#annotate");
  await tab.fill("#comment-after", "Forced");
  await tab.select("#mark", "!?");
  await tab.press("#keep-annotation", "#resign", '#question [value="0"]');
  await tab.press("#agree", "#undo");
  await tab.reload();
  await tab.shows(current, ["23x32!?"]);
  await tab.press("#redo");
  await tab.says(/Black wins: White resigned/);

  await tab.press('[aria-label="White: 32-28"]', "#resign", '#question [value="1"]');
  await tab.shows("#question-text", /becomes a variation/);
  await tab.press("#agree");
  await tab.says(/White wins: Black resigned/);
  await tab.mainLine(seven);
  const saved = (await tab.saved()).replaceAll(/\s+/g, " ");
  assert.match(saved, /\[%resign B\].* 37-32 \(2\. 33-29 23x32!\? \{Forced\} \{\[%resign W\]\}\).* 28x17 \*/);
  assert.equal(await tab.page.evaluate(() => window.lastDownloadName), "international.pdn");
});

test("two tabs keep their own games, even when they began as one", async (t) => {
  const first = await visit(t, draughts);
  await first.type("32-28");
  const second = await first.another();
  await second.mainLine(["32-28"]);
  await second.type("19-23");
  await first.page.bringToFront();
  await first.type("17-22");
  await first.reload();
  await first.mainLine(["32-28", "17-22"]);
  await second.page.bringToFront();
  await second.reload();
  await second.mainLine(["32-28", "19-23"]);
  await second.press("#recent");
  await second.shows("#recent-list strong", ["International draughts", "International draughts"]);
});

test("a tab that has fallen behind overwrites nothing, and brings back nothing", async (t) => {
  const first = await visit(t, draughts);
  await first.type("32-28");
  const second = await first.another();
  const third = await first.another({ game: "russian" });
  await third.press("#recent");
  await second.page.bringToFront();
  await second.type("19-23");
  await first.page.bringToFront();
  await first.shows("#storage-fault", /gone on in another tab/);
  await first.press("#undo", "#flip");
  await (await first.another()).mainLine(["32-28", "19-23"]);

  await third.page.bringToFront();
  await third.press("#recent-list li:first-child button");
  await third.mainLine(["32-28", "19-23"]);
  await third.press("#flip", "#new-game", "#start", "#recent");
  await third.shows("#recent-list strong", ["Chinese checkers", "International draughts"]);
  await third.press("#recent-list .quiet", "#agree");
  await second.page.bringToFront();
  await second.shows("#storage-fault", /deleted in another tab/);
  await second.press("#undo", "#recent");
  await second.shows("#recent-list strong", ["Chinese checkers"]);
});

test("a link or a file that is opened again adds no row, and rows can be told apart", async (t) => {
  const written = { game: "international", seats: "person,person", clock: 300, moves: "32-28" };
  const tab = await visit(t, written);
  const made = (await tab.link()).replace("#", "?ref=a#");
  for (const link of [{ game: "english", seats: "person,level-4", moves: "11-15,22-18" }, written, made]) {
    await tab.go(link);
    await tab.open("a.pdn", '[GameType "20"] [Result "0-2"] 1. 31-26 *');
    await tab.mainLine(["31-26"]);
  }
  await tab.press("#recent");
  const rows = (await tab.all("#recent-list small")).map((facts) => facts.replace(/ · [^·]*$/, ""));
  assert.deepEqual(rows, [
    "2 people · 1 move · last 31-26 · Black wins",
    "2 people · 1 move · last 32-28",
    "2 players, level 4 · 2 moves · last 22-18",
  ]);
});

test("a link, Open and New game put the last game under Recent, and say so", async (t) => {
  const tab = await visit(t, { game: "halma" });
  await tab.go(draughts);
  await tab.type("32-28");
  await tab.go({ game: "russian", seats: "person,person" });
  await tab.says(/kept under Recent/);
  await tab.type("c3-d4");
  await tab.open("a.pdn", '[White "Ann"] [Black "Bob"] [GameType "21"] 1. 11-15 *');
  await tab.mainLine(["11-15"]);
  await tab.says(/kept under Recent/);
  await tab.press("#new-game", "#start");
  await tab.says(/South to move Choose a peg. Your last game is kept under Recent/);

  await tab.press("#recent");
  const titles = ["English draughts (checkers) · Ann – Bob", "Russian draughts", "International draughts"];
  await tab.shows("#recent-list strong", ["Chinese checkers", ...titles]);
  await tab.press("#recent-list li:nth-child(3) .quiet", "#agree");
  await tab.shows("#recent-list strong", ["Chinese checkers", titles[0], titles[2]]);
  await tab.press("#recent-list li:last-child button");
  await tab.reload();
  await tab.mainLine(["32-28"]);
  await tab.press("#recent");
  await tab.shows("#recent-list strong", [titles[0], titles[2]]);
});

test("full storage is told, and an unkept game is not replaced unasked", async (t) => {
  const tab = await visit(t, draughts);
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, i = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${i++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.type(...seven);
  await tab.shows("#storage-fault", /storage is full/);
  await tab.press("#new-game", "#start");
  await tab.shows("#question[open] h2", ["Replace this game?"]);
  await tab.press("#question [data-closes]");
  await tab.mainLine(seven);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.press("#undo");
  await tab.shows("#storage-fault", [""]);
  await tab.reload();
  await tab.mainLine(seven);
});

test("blocked storage is told, and the page still plays and saves", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const tab = await visit(t, draughts, { before });
  await tab.shows("#storage-fault", /storage is blocked/);
  await tab.type("32-28");
  assert.match(await tab.saved(), /1\. 32-28/);
  await tab.press("#new-game", "#start");
  await tab.shows("#title", ["Chinese checkers"]);
});

test("the game that release 1.0 kept opens whole, and only once", async (t) => {
  const tab = await visit(t);
  for (const [name, seats, shown] of [
    ["star", ["person", "hard", "person"], ["115-106", "resigns", "20-19", "116-105", "resigns"]],
    ["international", ["person", "person"], ["32-28", "19-23!", "28x19", "14x23", "resigns"]],
  ]) {
    const record = readFileSync(join(checkout, `tests/compat/1.0/samples/${name}.pdn`), "utf8");
    await tab.page.evaluate((old) => localStorage.setItem("hopstone.game", old), JSON.stringify({ record, seats }));
    for (let visits = 0; visits < 2; ++visits) {
      await tab.reload();
      await tab.mainLine(shown);
      const kinds = seats.map((seat) => seat.replace("hard", "level-10"));
      await tab.shows("#players select", kinds, "value");
      await tab.shows("#redo", [true], "disabled");
    }
  }
  await tab.press("#recent");
  await eventually(
    async () => (await tab.all("#recent-list strong")).filter((title) => !/^Chinese/.test(title)).length,
    2,
  );
});

test("the link and the kept game of release 1.1 open whole", async (t) => {
  const sample = (name) => readFileSync(join(checkout, "tests/compat/1.1/samples", name), "utf8").trim();
  const isWhole = async (tab) => {
    await tab.shows("#players select", ["person", "level-10"], "value");
    await tab.shows("#players .clock", ["4:10", "5:00"]);
    await tab.shows("#moves", /11-15.*Usual.*22-18.*Or.*23-19!\?.*8-11.*9-13/s);
    await tab.shows('#moves [aria-current="true"]', /23-19/);
  };
  const linked = await visit(t);
  await linked.paste(sample("link.txt"));
  await isWhole(linked);

  const kept = await visit(t);
  await kept.page.evaluate((game) => {
    localStorage.setItem("hopstone.games.1-1", game);
    sessionStorage.setItem("hopstone.tab", "hopstone.games.1-1");
  }, sample("kept-game.json"));
  await kept.reload();
  await isWhole(kept);
});

test("the file, the link and the kept game of release 1.2 open whole, and as one game", async (t) => {
  const sample = (name) => readFileSync(join(checkout, "tests/compat/1.2/samples", name), "utf8").trim();
  const tab = await visit(t);
  const keep = async () => {
    await tab.page.evaluate((game) => {
      localStorage.setItem("hopstone.games.1-1", game);
      sessionStorage.setItem("hopstone.tab", "hopstone.games.1-1");
    }, sample("kept-game.json"));
    await tab.reload();
  };
  for (const open of [keep, () => tab.paste(sample("link.txt")), () => tab.open("a", sample("page-game.halma"))]) {
    await open();
    await tab.says(/Northwest to move The clock is stopped/);
    await tab.shows("#players select, #bottom", ["person", "person", "level-7", "person", "south"], "value");
    await tab.shows("#players .clock", ["5:00", "4:40", "5:00", "5:00"]);
    await tab.shows("#moves", /77-78.*89-90/);
    await tab.press("#new-game", "#start");
    await tab.says(/South to move/);
  }
  await tab.press("#recent");
  await tab.shows("#recent-list small", /^[^:]*on the board 4 players, level 7 · 1 move · last 77-78 · [^·]*$/);
});

test("a swap and a win with one peg, as release 1.1 stored them, keep their results", async (t) => {
  const sample = (name) => readFileSync(join(checkout, "tests/compat/1.1/samples", name), "utf8").trim();
  const isKeptAnew = async (tab, result) => {
    await tab.says(result);
    await tab.press("#flip");
    await tab.reload();
    await tab.says(result);
    await (await visit(t, await tab.link())).says(result);
  };
  const linked = await visit(t);
  await linked.paste(sample("swap-link.txt"));
  await linked.shows('[data-cell="10"], [data-cell="18"]', ["10, South peg", "18, North peg"], "ariaLabel");
  await isKeptAnew(linked, /South wins: first home/);

  const kept = await visit(t);
  await kept.page.evaluate((game) => {
    localStorage.setItem("hopstone.games.1-1", game);
    sessionStorage.setItem("hopstone.tab", "hopstone.games.1-1");
  }, sample("one-peg-kept-game.json"));
  await kept.reload();
  await isKeptAnew(kept, /Southeast wins: first home, counting 9 blockers/);
});

test("a stored game that cannot be read is told of, and left where it is", async (t) => {
  const tab = await visit(t);
  const broken = JSON.stringify({ record: '[FEN "W:W99:B1"] [GameType "20"] *', seats: ["person", "person"] });
  await tab.page.evaluate((old) => localStorage.setItem("hopstone.game", old), broken);
  await tab.reload();
  await tab.shows("#notice-fault", /Cannot open the stored game/);
  assert.equal(await tab.page.evaluate(() => localStorage.getItem("hopstone.game")), broken);
  await tab.go(draughts);
  await tab.type("32-28");
  await tab.reload();
  await tab.mainLine(["32-28"]);
});
