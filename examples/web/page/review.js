// Has the computer go through the main line, mark its mistakes, and add the better move to each.

/** @import { GameTree, MoveReview, TreeNode } from "../module/hopstone.js" */
/** @import { Table } from "./table.js" */

import { judgeLastMove } from "./computer.js";
import { words } from "./language.js";
import { marks } from "./move-list.js";
import { isFinished } from "./sitting.js";
import { explain } from "./words.js";

/** The search is less and less sure of the later moves of a better line. */
const mostReplies = 3;

/** The edition of each table's tree when its review ended. @type {WeakMap<Table, number>} */
const reviewed = new WeakMap();

/** It would be a hint in a game that is being played. @param {Table} table */
export function canReview(table) {
  const { tree, sitting, line, edition } = table;
  return line.length > 1 && (!sitting.playing || isFinished(tree)) && reviewed.get(table) !== edition;
}

/** It only adds: a mark or a line that is there already stays as it is. @param {GameTree} tree @param {number} id @param {MoveReview} review */
function annotate(tree, id, { verdict, mark, best }) {
  const { cursor, size } = tree;
  const node = tree.node(id);
  if (!node.mark && !node.nags.some((nag) => marks[nag - 1])) tree.setMark(id, mark);
  try {
    tree.goTo(node.parent ?? id);
    const better = tree.play(best.move);
    if (tree.size === size) return;
    tree.setCommentBefore(better, words.betterIs(words.verdicts[verdict]));
    for (const move of best.line.slice(0, mostReplies)) if (!tree.isOver) tree.play(move);
  } finally {
    tree.goTo(cursor);
  }
}

/** With more than two players, the computer's moves are too many to wait for. @param {Table} table @returns {TreeNode[]} */
function movesToReview({ tree, sitting: { seats } }) {
  const takesAll = seats.length <= 2 || !seats.includes("person");
  const nodes = tree.mainLine().map((id) => tree.node(id));
  return nodes.filter(({ kind, player }) => kind === "move" && (takesAll || seats[player] === "person"));
}

/** Starts a review, or stops the one that is running. @param {Table} table */
export async function review(table) {
  if (table.review) return table.review.stop.abort();
  const moves = movesToReview(table);
  const progress = (table.review = { done: 0, total: moves.length, stop: new AbortController() });
  const { signal } = progress.stop;
  // The person may go on using the table's own cursor.
  const walker = table.tree.copy();
  const { cursor } = walker;
  /** @type {number[]} */
  const mistakes = [];
  let summary;
  try {
    table.study();
    for (const { id } of moves) {
      walker.goTo(id);
      const game = walker.game();
      const judged = await judgeLastMove(game, signal).finally(() => game.dispose());
      ++progress.done;
      if (judged.verdict !== "sound" && table.edit((tree) => annotate(tree, id, judged))) mistakes.push(id);
      table.onChange();
    }
    reviewed.set(table, table.edition);
    if (mistakes.length > 0 && table.tree.cursor === cursor) table.goTo(mistakes[0]);
    summary = words.reviewed(mistakes.length);
  } catch (error) {
    summary = signal.aborted ? words.reviewStopped : words.reviewFailed(explain(error));
  }
  walker.dispose();
  table.review = null;
  if (!table.isClosed) table.tell(summary);
}
