// Clocks, in a page whose time the test decides.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "../browser.js";

/** Time stands still but for `window.pass(ms)`, which also fires the page's long timers that are due. */
function ownTime() {
  let now = 0;
  let timers = [];
  const { setTimeout: later } = window;
  performance.now = () => now;
  window.setTimeout = (action, ms) => {
    const id = later(action, ms > 1000 ? 1e9 : ms);
    if (ms > 1000) timers.push({ id, action, due: now + ms });
    return id;
  };
  const { clearTimeout: cancel } = window;
  window.clearTimeout = (id) => {
    timers = timers.filter((timer) => timer.id !== id);
    cancel(id);
  };
  window.pass = (ms) => {
    now += ms;
    for (const { id, action } of timers.filter(({ due }) => due <= now)) {
      window.clearTimeout(id);
      action();
    }
  };
}

async function timed(t, link) {
  const tab = await visit(t, link, { before: ownTime });
  const pass = (seconds) => tab.page.evaluate((ms) => window.pass(ms), 1000 * seconds);
  return { tab, pass, clocks: (...times) => tab.shows("#players .clock", times) };
}

test("a clock runs, gains, waits in a pause or a reload, and ends the game", async (t) => {
  const { tab, pass, clocks } = await timed(t, "");
  await tab.press("#new-game");
  await tab.select("#clock-choice", "180+2");
  await tab.select('#seat-choices [aria-label="Who plays North"]', "person");
  await tab.press("#start");
  await pass(10);
  await tab.type("116-105");
  await pass(30);
  await clocks("2:52", "2:30");
  await tab.press("#undo");
  await pass(500);
  await tab.press("#redo");
  await pass(5);
  await clocks("2:52", "2:25");
  await tab.reload();
  await pass(500);
  await tab.says(/The clock is stopped/);
  await clocks("2:52", "2:25");
  await tab.press("#pause");
  await pass(145);
  await tab.says(/South wins: North ran out of time/);
  await clocks("2:52", "0:00");
  assert.match(await tab.saved(), /TimeControl "180\+2".*116-105 \{\[%clk 0:02:52\]\}.*%timeout N/s);

  await tab.press("#undo");
  await tab.type("7-16");
  await tab.says(/South to move/);
  await clocks("2:52", "3:02");
});

test("another player's resignation, or an agreed draw, gives the mover no time back", async (t) => {
  const { tab, pass, clocks } = await timed(t, { game: "star", players: 3, seats: "person,person,person", clock: 300 });
  await pass(40);
  await tab.press("#resign", '#question [value="2"]', "#agree");
  await pass(10);
  await clocks("4:10", "5:00", "5:00");
  await tab.press("#draw", "#agree");
  await tab.says(/Draw: agreed/);
  await pass(10);
  await tab.reload();
  await clocks("4:10", "5:00", "5:00");
});

test("Undo, Redo and a reload renew no delay, and a move that is played again goes on with the game", async (t) => {
  const { tab, pass, clocks } = await timed(t, { game: "international", seats: "person,person", clock: "300d5" });
  await tab.type("32-28", "19-23");
  await pass(3);
  await tab.press("#undo", "#redo");
  await pass(1);
  await tab.reload();
  await tab.press("#pause");
  await pass(3);
  await clocks("4:58", "5:00");

  await tab.press("#undo", "#undo");
  await tab.says(/play on from here/);
  await tab.shows("#pause", [true], "hidden");
  await pass(100);
  await tab.type("32-28");
  await tab.says(/Black to move Choose a piece/);
  await pass(15);
  await clocks("4:58", "4:50");
  await tab.press("#pause");
  await pass(100);
  await tab.press("#flip");
  await clocks("4:58", "4:50");
});

test("a file gives the turn, clock and seats that were saved, as a link does", async (t) => {
  const seats = ["person", "person", "person", "person", "level-7", "person"];
  const { tab, pass } = await timed(t, { game: "chinese-checkers", players: 6, seats, clock: "300d5" });
  await pass(25);
  await tab.type("116-105");
  await pass(3);
  const [record, link] = [await tab.saved(), await tab.link()];

  const fresh = await timed(t, "");
  await fresh.tab.open("six.halma", record);
  for (const each of [fresh, await timed(t, link)]) {
    await each.tab.says(/Southwest to move The clock is stopped/);
    await each.tab.shows("#players select", seats, "value");
    await each.tab.press("#pause");
    await each.pass(12);
    await each.clocks("4:40", "4:50", "5:00", "5:00", "5:00", "5:00");
  }

  await fresh.tab.open("odd.halma", record.replace("level-7", "wizard"));
  await fresh.tab.shows("#warning-list", /seats and the clock are left out: there is no seat "wizard"/);
  await fresh.tab.mainLine(["116-105"]);
});

test("a flag does not fall in a tab whose game has gone on in another", async (t) => {
  const { tab, pass } = await timed(t, { game: "international", seats: "person,person", clock: 60 });
  await tab.type("32-28");
  await (await tab.another()).type("19-23");
  await tab.shows("#storage-fault", /gone on in another tab/);
  await pass(100);
  await (await tab.another()).mainLine(["32-28", "19-23"]);
});
