// A sitting as the text of a file, and as the plain data that storage and links share.

/** @import * as api from "../module/hopstone.js" */
/** @import { Settings, Sitting } from "./sitting.js" */

import { GameClock, GameTree, loadTree, maxClockMs, saveTree } from "../module/index.js";
import { words } from "./language.js";
import { lineThrough, recordedMs, sittingAt, studyIfFinished } from "./sitting.js";
import { Timekeeper } from "./timekeeper.js";

/** Ids do not outlast saving, so a node is told by the child taken at each depth where that is not the first. @typedef {Settings & {record: string, timed: boolean, branches: Record<number, number>, depth: number}} Packed */

/** Above the module's default, since the page has stored games under this limit. */
const storedWorkLimit = 1_000_000;

/** The record, with the clock and, for a game that was played here, its seats. @param {Sitting} sitting */
export function recordOf({ tree, seats, clock, playing }) {
  // The tags stay in the tree, so a game keeps its seats when it comes to be studied.
  if (playing || tree.tag("PlayedBy")) tree.setTag("PlayedBy", seats.join(","));
  if (clock) tree.setTag("ClockState", String(clock));
  return saveTree(tree);
}

/** It waits, since nobody should lose on time before they have seen the board. @param {Sitting} sitting @param {string} text */
function setClock(sitting, text) {
  const clock = new Timekeeper(text);
  if (clock.players !== sitting.seats.length) throw new Error(words.seatCount(sitting.seats.length, clock.players));
  Object.assign(sitting, { clock, paused: true });
}

/** A game that was saved during play goes on where it was left. It throws if its seats or clock are wrong. @param {api.GameTree} tree */
export function sittingOfFile(tree) {
  const [seats, clock] = [tree.tag("PlayedBy"), tree.tag("ClockState")];
  const sitting = sittingAt(tree, seats ? seats.split(",").map((name) => name.trim()) : undefined);
  if (clock) setClock(sitting, clock);
  if (!seats && !clock) return sitting;
  tree.toEnd();
  return studyIfFinished({ ...sitting, end: tree.cursor, playing: !tree.loadError });
}

/** @param {Sitting} sitting @returns {Packed} */
export function pack(sitting) {
  const { tree, end, clock, ...settings } = sitting;
  const line = lineThrough(tree, end);
  const turns = line.slice(1).map(({ id }, depth) => [depth, line[depth].children.indexOf(id)]);
  const { cursor } = tree;
  return {
    ...settings,
    record: recordOf(sitting),
    timed: clock !== null,
    branches: Object.fromEntries(turns.filter(([, child]) => child > 0)),
    depth: line.findIndex(({ id }) => id === cursor),
  };
}

/** Release 1.1 kept no ClockState, but the time after each move, and that of the player to move. @param {Sitting} sitting @param {number} turnMs */
function clockOfRelease11({ tree, end, seats }, turnMs) {
  // PDN's own tag has no delay and no fractions.
  const clock = new GameClock(tree.tag("ExactTimeControl") || tree.tag("TimeControl"), seats.length);
  const line = lineThrough(tree, end);
  for (const player of seats.keys()) {
    clock.setRemainingMs(player, recordedMs(line, player) ?? clock.remainingMs(player, 0), 0);
  }
  const game = tree.game();
  if (Number.isInteger(turnMs) && turnMs >= 0 && turnMs <= maxClockMs) clock.setRemainingMs(game.toMove, turnMs, 0);
  const text = String(clock);
  for (const handle of [game, clock]) handle.dispose();
  return text;
}

/** It trusts nothing. Release 1.0 kept only `record` and `seats`. @param {Partial<Packed> & {turnMs?: number}} packed @returns {Sitting} */
export function unpack(packed) {
  if (typeof packed?.record !== "string" || !Array.isArray(packed.seats)) throw new Error(words.noGame);
  const tree = loadTree(packed.record, { workLimit: storedWorkLimit });
  const sitting = sittingAt(tree, packed.seats);
  // Where `playing` is not stored, a game that nobody has named was begun on the page.
  sitting.playing = Boolean(packed.timed) || !["Event", "White", "Player1"].some((name) => tree.tag(name));
  for (const name of /** @type {const} */ (["flipped", "numbers", "playing", "paused", "blank"])) {
    sitting[name] = Boolean(packed[name] ?? sitting[name]);
  }
  /** @type {Settings["bottom"][]} */
  const bottoms = [...sitting.seats.keys(), "mover", "south"];
  sitting.bottom = bottoms.find((one) => one === packed.bottom) ?? sitting.bottom;

  let cursor = GameTree.root;
  for (let depth = 0, node = tree.node(cursor); node.isLegal; ++depth) {
    if (depth <= (packed.depth ?? Infinity)) cursor = node.id;
    sitting.end = node.id;
    const child = node.children[Number(packed.branches?.[depth] ?? 0)];
    if (child === undefined) break;
    node = tree.node(child);
  }
  tree.goTo(sitting.end);
  if (packed.timed) setClock(sitting, tree.tag("ClockState") || clockOfRelease11(sitting, packed.turnMs ?? -1));
  tree.goTo(cursor);
  return sitting;
}
