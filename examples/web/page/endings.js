// Resigning and drawing, which name those concerned and ask first.

/** @import { Table } from "./table.js" */

import { choose, confirm } from "./ask.js";
import { words } from "./language.js";
import { sideName } from "./words.js";

/** @param {Table} table */
const caveat = ({ isAtEnd, sitting }) => (isAtEnd ? "" : sitting.playing ? words.endsHere : words.startsVariation);

/** The page cannot know who pressed the button, so with several people it asks. @param {Table} table */
export async function resign(table) {
  const { game, people } = table;
  const sides = people.map((player) => ({ value: String(player), label: sideName(game, player) }));
  const question = { text: caveat(table), action: words.resign };
  if (people.length === 1) {
    if (await confirm({ ...question, title: words.resignAs(sides[0].label) })) table.resign(people[0]);
    return;
  }
  const chosen = await choose({ ...question, title: words.whoResigns }, sides);
  if (chosen !== null) table.resign(Number(chosen));
}

/** @param {Table} table */
export async function draw(table) {
  const { cursor } = table.tree;
  const title = table.game.drawCountdown?.pliesLeft === 0 ? words.claimDraw : words.agreeDraw;
  // The computer may have moved meanwhile, and it agrees to nothing.
  if ((await confirm({ title, text: caveat(table), action: words.draw })) && table.tree.cursor === cursor) table.draw();
}
