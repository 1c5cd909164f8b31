// Who can sit in a seat: a person, or the computer at one of the library's levels.

import { html, select } from "./dom.js";
import { words } from "./language.js";

const levels = Array.from({ length: 10 }, (_, i) => `level-${i + 1}`);
const kinds = ["person", ...levels];
export const usualLevel = "level-3";

/** The seats of releases 1.0 and 1.1, which links and kept games still have. @type {Map<unknown, string>} */
const formerKinds = new Map([
  ["random", "level-1"],
  ["easy", "level-2"],
  ["medium", "level-5"],
  ["hard", "level-10"],
]);

/** From 1, or 0 for a person. @param {string} kind */
export const levelOf = (kind) => kinds.indexOf(kind);

/** The kind of seat that has or had this name, if any. @param {unknown} name */
export const seatNamed = (name) => formerKinds.get(name) ?? kinds.find((kind) => kind === name);

/** It throws unless there is a known seat for each player. @param {unknown[]} names @param {number} players */
export function seatsNamed(names, players) {
  const seats = names.map((name) => {
    const kind = seatNamed(name);
    if (!kind) throw new Error(words.noSuchSeat(String(name), `person, ${levels[0]} … ${levels.at(-1)}`));
    return kind;
  });
  if (seats.length !== players) throw new Error(words.seatCount(players, seats.length));
  return seats;
}

/** @param {string} side @param {string} kind */
export function seatSelect(side, kind) {
  const options = kinds.map((value, level) => html("option", { value }, [words.seat(level)]));
  return select({ "aria-label": words.whoPlays(side) }, options, kind);
}
