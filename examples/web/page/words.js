// Sentences from the library's data, in the page's language.

/** @import { Diagnostic, Game, GameInfo, RuleOption } from "../module/hopstone.js" */

import { HopstoneError } from "../module/index.js";
import { words } from "./language.js";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name which may have changes */
export function titleOf(name) {
  const [named, changes] = name.split(":");
  const title = words.games[named]?.[0] ?? capitalised(named);
  return changes ? words.changed(title) : title;
}

/** "S+SW" becomes "South + Southwest". @param {string} name */
export const colourName = (name) =>
  name
    .split("+")
    .map((colour) => words.colours[colour] ?? colour)
    .join(" + ");

/** @param {Game} game @param {number} player */
export const sideName = (game, player) => colourName(game.players[player].name);

/** @param {RuleOption} option @param {GameInfo["family"]} family */
export const optionLabel = ({ name, help }, family) =>
  words.options[`${family} ${name}`] ?? words.options[name] ?? help;

/** @param {string} value */
export const valueLabel = (value) =>
  value
    .split("+")
    .map((word) => words.values[word] ?? word)
    .join(", ");

/** @param {number | null} ms */
export function clockText(ms) {
  if (ms === null) return "";
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const two = (part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {Game} game */
export function statusOf(game) {
  const { outcome } = game;
  if (!outcome) return words.toMove(sideName(game, game.toMove));
  const { reason, player, count, winners } = outcome;
  const side = player === null ? "" : sideName(game, player);
  const rule = words.drawRules[outcome.rule ?? ""] ?? outcome.rule ?? "";
  const cause = words.endings[reason]?.({ side, count, rule });
  if (!cause) return game.status;
  const isDraw = winners.length === 0 && game.players.length > 1;
  const verdict =
    winners.length > 0
      ? words.wins(winners.map((winner) => sideName(game, winner)))
      : isDraw
        ? words.drawn
        : words.gameOver;
  // Under play-on, the last to leave is not why the winner won.
  const wonEarlier =
    reason !== "home" && game.family === "halma" && winners.some((winner) => game.distanceLeft(winner) === 0);
  return words.labelled(verdict, wonEarlier ? `${words.endings.home({ side, count: 0, rule })}; ${cause}` : cause);
}

/** What the last event did that is easy to miss on the board: a swap, and who left a game that goes on. @param {Game} game */
export function newsOf(game) {
  if (game.eventCount === 0) return [];
  const { player, move, left } = game.eventAt(game.eventCount - 1);
  const news = game.outcome ? [] : left.map((one) => words.isOut(sideName(game, one), game.whyLeft(one) ?? ""));
  const other = move?.swaps && game.pieces()[move.path[0]];
  if (!other) return news;
  const [onto, from] = move.path.map((cell) => game.board.cells[cell].name);
  return [words.swapped({ by: sideName(game, player), owner: sideName(game, other.player), from, onto }), ...news];
}

/** The players who will soon be out unless their pegs leave a goal. @param {Game} game */
export function blockersOf(game) {
  return game.contenders
    .map((player) => ({ player, pegs: game.blocking(player), turns: (game.turnsToDeadline(player) ?? Infinity) + 1 }))
    .filter(({ pegs, turns }) => pegs.length > 0 && turns <= 20);
}

/** @param {unknown} error @param {Game} [game] in which a move was tried */
export function explain(error, game) {
  if (!(error instanceof HopstoneError)) return error instanceof Error ? error.message : String(error);
  const { refusal, code, message } = error;
  const say = refusal && game && words.refusals[refusal.reason];
  if (!say) return (game && words.moveFaults[code]) ?? words.fault(code, message);
  const [a, b] = refusal.cellNames;
  const owner = colourName(refusal.owner ?? "");
  return say({
    a,
    b,
    owner,
    count: refusal.count,
    piece: refusal.piece,
    example: refusal.example,
    isHalma: game.family === "halma",
  });
}

/** @param {Diagnostic} note */
export const diagnosticText = ({ line, code, message }) => words.onLine(line, words.fault(code, message));
