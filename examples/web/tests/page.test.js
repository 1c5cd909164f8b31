// People at the page: by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { phone, serve, visit } from "./browser.js";
import { site } from "./support.js";

const { Game, games, loadGame } = await import(pathToFileURL(join(site, "module/index.js")));

const twoWays = { game: "international", position: "W:WK4:B13,20,32,37", seats: "person,person" };

async function savedText(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return readFileSync(await download.path(), "utf8");
}

test("a whole star game, clicked hop by hop", async (t) => {
  const { page, click, says, moves } = await visit(t, { game: "star", seats: "person,person" });
  const game = new Game("star");
  while (!game.outcome) {
    assert.ok(game.plies < 400, "it never ends");
    const move = game.play(game.chooseMove({ depth: 2, seed: game.plies }));
    await click(...move.path.map((cell) => game.board.cells[cell].name));
    if (await page.isVisible("#end-move")) await page.click("#end-move");
  }
  await says(`${["South", "North"][game.outcome.winners[0]]} wins: first home`);
  assert.deepEqual(
    await moves(),
    game.history().map(({ move }) => move.text),
  );
  assert.equal(loadGame(await savedText(page)).game.position, game.position);
});

test("a whole draughts game, chosen in the dialog, with a refusal and a multiple capture", async (t) => {
  const { page, click, press, says, moves, cellsThatAre } = await visit(t, {});
  await press("New game");
  await page.selectOption("#game-choice", "international");
  await page.getByRole("dialog").getByLabel("Who plays Black").selectOption("person");
  await press("Start");

  // The Haarlem shot.
  await click(32, 28, 18, 23, 37, 32, 23, 29, 34, 23, 17, 22, 31);
  await says(/You must capture 1 piece, for example 28x17/);
  await click(28, 17, 19);
  assert.deepEqual(await cellsThatAre("destination"), ["26"]);
  await click(28, 37);
  assert.equal(await page.locator(".taken").count(), 2);
  await press("Back");
  assert.equal(await page.locator(".taken").count(), 1);
  await click(26);
  await says("White to move");
  assert.equal((await moves()).at(-1), "19x26");
  assert.equal((await cellsThatAre("White man")).length, 17);

  const { game } = loadGame(await savedText(page));
  while (!game.outcome) {
    const move = game.play(
      game.chooseMove(game.toMove === 0 ? { bot: "random", seed: game.plies } : { depth: 4, seed: 1 }),
    );
    await click(...move.path.map((cell) => game.board.cells[cell].name));
  }
  await says(game.status);
  assert.equal((await moves()).length, game.plies);
});

test("by touch on a phone, two captures with the same ends are told apart", async (t) => {
  const { page, click, says, moves, cellsThatAre } = await visit(t, twoWays, phone);
  await click(4, 15);
  await says("2 captures end on 15: show the way");
  assert.deepEqual(await cellsThatAre("on the way"), ["27", "31"]);
  await click(31, 15);
  assert.deepEqual(await moves(), ["4x31x42x15"]);
  assert.deepEqual(await cellsThatAre("Black man"), ["32"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
});

test("a chain is shown hop by hop", async (t) => {
  const { page, says } = await visit(t, twoWays, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.takenAtEachHop = [];
    Element.prototype.animate = function (...given) {
      window.takenAtEachHop.push(document.querySelectorAll(".taken").length);
      return animate.apply(this, given);
    };
  });
  await page.getByLabel("Type a move").fill("4x27x38x15");
  await page.keyboard.press("Enter");
  await says("Black to move");
  await page.locator('[aria-label="15, White king"]').waitFor();
  assert.deepEqual(await page.evaluate(() => window.takenAtEachHop), [0, 1, 2]);
});

test("by keyboard and by dragging", async (t) => {
  const { page, cell, moves, cellsThatAre } = await visit(t, { game: "star", seats: "person,person" });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.focus("#new-game");
  await keys("Tab", "Enter");
  assert.deepEqual(await cellsThatAre("chosen"), ["112"]);
  await keys("Escape");
  assert.deepEqual(await cellsThatAre("chosen"), []);
  await keys("ArrowRight", "Space", "ArrowUp", "Enter");
  await cell(7).dragTo(cell(16));
  await cell(105).dragTo(cell(1));
  assert.deepEqual(await moves(), ["113-104", "7-16"]);
});

test("undo goes back to a person's turn, and a reload keeps the game", async (t) => {
  const { page, click, press, says, moves } = await visit(t, { game: "english", seats: "easy,person" });
  await click(11, 15);
  await page.locator("#moves button").nth(1).waitFor();
  const played = await moves();
  await press("Undo");
  assert.deepEqual(await moves(), []);
  await press("Redo");
  await press("Black: 11-15");
  await says("The computer is waiting.");
  await press("Redo");
  await page.reload();
  await says("Black to move");
  assert.deepEqual(await moves(), played);
  assert.equal(await page.getByLabel("Who plays White").first().inputValue(), "easy");
  await press("Resign");
  await says("White wins: Black resigned");
});

test("the computer can take every seat", async (t) => {
  const { page, says } = await visit(t, { game: "breakthrough", position: "W:W17:B29", seats: "person,hard" });
  await page.getByLabel("Who plays White").first().selectOption("medium");
  await says("White wins: the first king");
  assert.equal(page.workers().length, 1);
});

test("names and comments stay text, and a bad file changes nothing", async (t) => {
  const { page, press, says, moves, open } = await visit(t, {});
  const markup = "<img src=x onerror=alert(1)><b>é</b>";
  const record = `[Event "${markup}"] [White "${markup}"] [Result "2-0"]\n1. 32-28 {${markup}} 19-23 2-0\n`;
  await open(`${markup}.pdn`, `[White "First"]\n1. 31-26 *\n${record}`);
  await page.getByRole("dialog").getByRole("listbox").selectOption({ index: 1 });
  assert.equal(await page.getByRole("option", { name: markup }).count(), 1);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await says(`Opened ${markup}.pdn`);
  for (const place of ["#players strong", ".comment"]) assert.equal(await page.textContent(place), markup);
  assert.equal(await page.textContent("#about"), `${markup} · 2-0`);
  assert.equal(await page.locator("b, img[onerror]").count(), 0);

  await open("bad.pdn", '[GameType "20"]\n1. 32-28 19-23\n2. 31-26 *');
  await says(/Cannot open bad.pdn: game 1, line 3: .*must capture/);
  await open("empty.pdn", "");
  await says("Cannot open empty.pdn");
  assert.deepEqual(await moves(), ["32-28", "19-23"]);
  assert.match(await savedText(page), /\[Result "2-0"\]/);
  await press("Undo");
  assert.match(await savedText(page), /\[Result "\*"\]/);
});

test("a name cannot turn the text after it round", async (t) => {
  const { page, says, open } = await visit(t, {});
  await open("a\u202Eb.pdn", '[Event "c\u202Ed\u009Be"] [White "f\u2067g"] [Result "2-0"] 1. 32-28 {h\u001Bi} 2-0');
  await says("Opened a b.pdn");
  assert.equal(await page.textContent("#about"), "c d e · 2-0");
  assert.equal(await page.textContent("#players strong"), "f g");
  assert.equal(await page.textContent(".comment"), "h i");
});

test("a record that names no game, and fits several", async (t) => {
  const { page, says, moves, open } = await visit(t, {});
  await open("plain.pdn", "1. c3-d4 f6-e5 2. d4xf6 *");
  await page.getByRole("dialog").getByRole("listbox").selectOption("Russian draughts");
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await says("Opened plain.pdn");
  assert.equal(await page.textContent("#title"), "Russian draughts");
  assert.deepEqual(await moves(), ["c3-d4", "f6-e5", "d4xf6"]);
});

test("a bad link or set-up is explained, and every game can be started", async (t) => {
  const { page, press, says } = await visit(t, { game: "star", players: 5 });
  await says(/Cannot open the link: star cannot seat five/);
  await press("New game");
  await page.getByText("More options").click();
  await page.getByLabel("Players who sit opposite").check();
  await page.selectOption("#seating-choice", "3x1");
  assert.match(await page.getByRole("alert").textContent(), /teams/i);
  assert.ok(await page.isDisabled("#start"));
  await page.getByLabel("Players who sit opposite").uncheck();

  for (const { name } of games) {
    await page.selectOption("#game-choice", name);
    await page.click("#start");
    assert.equal(await page.locator(".piece").count(), new Game(name).pieces().filter(Boolean).length, name);
    await page.click("#new-game");
  }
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
