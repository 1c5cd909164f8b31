// A record's result in words. A score alone does not say who won: in English draughts, 1-0 is a win for Black.

import { HopstoneError, readRecords } from "../module/index.js";
import { words } from "./language.js";
import { colourName } from "./words.js";

/** The tags that say what a score means. */
const deciding = /^(Result|ResultFormat|GameType|(Likely)?Variant|VariantRules|HalmaRecord|Seats|HouseRules)$/i;

/** A record with only those tags. @param {Record<string, string>} tags */
export function headOf(tags) {
  const chosen = Object.entries(tags).filter(([tag]) => deciding.test(tag));
  return `${chosen.map(([tag, value]) => `[${tag} ${JSON.stringify(value)}]`).join("")} *`;
}

/** The sides that won, which are none in a draw. Null without a result that the library knows. @param {Record<string, string>} tags of a tree */
export function winnersOf(tags) {
  const [record] = readRecords(headOf(tags));
  try {
    const winners = record?.outcome()?.winners;
    if (!winners) return null;
    const { game } = record.load();
    const { players } = game;
    game.dispose();
    return winners.map((player) => players[player].name);
  } catch (error) {
    if (error instanceof HopstoneError) return null;
    throw error;
  } finally {
    record?.dispose();
  }
}

/** @param {string[]} winners */
export const verdictOf = (winners) => (winners.length > 0 ? words.wins(winners.map(colourName)) : words.drawn);

/** A score that is not the standard's, such as 4-6, stays as it is. @param {Record<string, string>} tags of a tree */
export function resultText(tags) {
  const winners = winnersOf(tags);
  return winners ? verdictOf(winners) : (tags.OriginalResult ?? tags.Result ?? "").replace(/^[?*.\-\s]*$/, "");
}
