// What browsers differ in, in few visits: workers, pointers, storage, files, compression and layout.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, landscape, phone, visit } from "../browser.js";

test("a game against the computer is dragged, annotated, reloaded, shared, saved and opened", async (t) => {
  const tab = await visit(t, { game: "international", seats: "person,level-4" }, { animated: true });
  await tab.drag(32, 28);
  await tab.mainLine(/^32-28 \S+$/);
  await tab.press("#annotate");
  await tab.fill("#comment-after", "<b>Déjà vu</b>");
  await tab.press("#keep-annotation", "#undo");
  await tab.reload();
  await tab.shows(".comment", ["<b>Déjà vu</b>"]);
  const record = await tab.saved();
  assert.match(record, /1\. 32-28 \S+ \{<b>Déjà vu<\/b>\}/);
  const { hash } = new URL(await tab.link());

  await tab.paste(hash.slice(0, -3));
  await tab.shows("#notice-fault", /cut off/);
  await tab.open("other.pdn", record.replace("Déjà vu", "Other"));
  await tab.shows(".comment", ["<b>Other</b>"]);
  await tab.paste(hash);
  await tab.shows(".comment", ["<b>Déjà vu</b>"]);
  await tab.shows("#players select", ["person", "level-4"], "value");
});

test("six players fit a desktop and a phone either way up, in both languages", async (t) => {
  const seats = Array(6).fill("person");
  const tab = await visit(t, { game: "chinese-checkers", players: 6, rules: "teams", clock: "5400+30", seats });
  // A jump that could go on, so that End move is offered.
  await tab.type("112-103");
  await tab.click(88, 90);
  await tab.shows("#end-move", [false], "hidden");
  for (const language of ["en", "fr"]) {
    await tab.select("#language", language);
    await tab.resize(desktop);
    await tab.fits("html, #new-game, #game, #record, #players strong, #board, #words");
    for (const viewport of [landscape, { width: 900, height: 600 }, phone]) {
      await tab.resize(viewport);
      await tab.fits("#new-game, #board, #words, #end-move, #back");
    }
  }
  await tab.press("#show-menu");
  await tab.link();
  await tab.fits("#sharing, #copy-link");
});
