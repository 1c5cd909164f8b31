// A game with all that the page knows of it: who plays, the clock and the view.

/** @import * as api from "../module/hopstone.js" */

import { GameTree } from "../module/index.js";
import { words } from "./language.js";
import { seatsNamed, usualLevel } from "./seats.js";
import { Timekeeper } from "./timekeeper.js";

/**
 * @typedef {object} Settings
 * @property {string[]} seats By player: "person", or a level such as "level-3".
 * @property {number | "mover" | "south"} bottom Who has the bottom side: a player, each person in turn, or nobody.
 * @property {boolean} flipped
 * @property {boolean} numbers
 * @property {boolean} playing The line played on is the main line. Otherwise a record is studied, and a new move is a variation.
 * @property {boolean} paused The computer and the clock wait.
 * @property {boolean} blank Nothing has happened that would be worth keeping.
 */

/** The cursor lies on the line that leads to the node `end`, which Redo follows. @typedef {Settings & {tree: api.GameTree, end: number, clock: Timekeeper | null}} Sitting */

/** A stranger's game must not freeze the page. */
const most = { plies: 10_000, nodes: 50_000 };

/** @param {api.GameTree} tree */
export function checkSize(tree) {
  if (tree.size > most.nodes || tree.mainLine().length > most.plies) throw new Error(words.tooLong(most));
}

/** Whether the main line has a result. @param {api.GameTree} tree */
export const isFinished = (tree) => !["", "*"].includes(tree.tag("Result"));

/** A game that is over when someone comes to it is a record to study. @param {Sitting} sitting */
export function studyIfFinished(sitting) {
  sitting.playing &&= !isFinished(sitting.tree);
  return sitting;
}

/** A person moves first, against the computer. @param {api.Game} game */
export const usualSeats = (game) => game.players.map((_, player) => (player === game.toMove ? "person" : usualLevel));

/** The nodes from the root to this one, and on to the end of its line. @param {api.GameTree} tree @param {number} id */
export function lineThrough(tree, id) {
  let node = tree.node(id);
  const line = [node];
  while (node.parent !== null) line.push((node = tree.node(node.parent)));
  line.reverse();
  for (let { next } = tree.node(id); next !== null && (node = tree.node(next)).isLegal; { next } = node)
    line.push(node);
  return line;
}

/** What a player's clock showed last in a line. @param {api.TreeNode[]} line @param {number} player */
export const recordedMs = (line, player) =>
  line.findLast((node) => node.player === player && node.clockMs !== null)?.clockMs ?? null;

/** Whether no player's own view has north at the top, as with four on the star. @param {api.Game} game */
export const isSouthEmpty = (game) =>
  game.players.every((_, player) => {
    const view = game.viewFrom(player);
    const { turns } = view;
    view.dispose();
    return turns !== 0;
  });

/** The first person, unless the board would be turned for one who is near the bottom already. @param {api.Game} game @param {string[]} seats @returns {Settings["bottom"]} */
function usualBottom(game, seats) {
  const person = Math.max(seats.indexOf("person"), 0);
  return isSouthEmpty(game) && game.players[person].name.startsWith("S") ? "south" : person;
}

/** A record to study, with people in all seats unless others are given. @param {api.GameTree} tree @param {unknown[]} [given] @returns {Sitting} */
export function sittingAt(tree, given) {
  const game = tree.game();
  const seats = seatsNamed(given ?? game.players.map(() => "person"), game.players.length);
  const [bottom, numbers] = [usualBottom(game, seats), game.family === "draughts"];
  game.dispose();
  const end = tree.cursor;
  return {
    tree,
    end,
    seats,
    bottom,
    numbers,
    clock: null,
    flipped: false,
    playing: false,
    paused: false,
    blank: false,
  };
}

/** @param {api.Game} game @param {{seats?: string[], clock?: string, position?: string}} choices @returns {Sitting} */
export function newSitting(game, { seats = usualSeats(game), clock, position } = {}) {
  // The tree takes the tags of the time control, and ClockState, from the game's clock.
  if (clock) game.startClock(clock, 0);
  const tree = new GameTree(game);
  game.dispose();
  return {
    ...sittingAt(tree, seats),
    clock: clock ? new Timekeeper(tree.tag("ClockState")) : null,
    playing: true,
    blank: !position && tree.size === 1,
  };
}

/** @param {Sitting} sitting */
export function dispose({ tree, clock }) {
  tree.dispose();
  clock?.dispose();
}
