// The computer's moves and judgements. It thinks in worker.js, so that the page stays alive.

/** @import { BotOptions, Game, MoveReview } from "../module/hopstone.js" */

import { words } from "./language.js";

/** @type {Worker | undefined} */
let idle;

/**
 * A search that is no longer wanted ends with its worker, so none waits behind another.
 * @template Answer @param {{record: string, options?: BotOptions}} question @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
function ask(question, signal) {
  const worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      worker.terminate();
      reject(new Error(words.noWorker));
    };
    signal.addEventListener("abort", giveUp);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      if (signal.aborted) return;
      signal.removeEventListener("abort", giveUp);
      idle?.terminate();
      idle = worker;
      if ("answer" in data) resolve(data.answer);
      else reject(new Error(data.fault));
    };
    worker.postMessage(question);
  });
}

/** The text of a move. @param {Game} game @param {number} level @param {number} msLeft on its clock @param {AbortSignal} signal @returns {Promise<string>} */
export function think(game, level, msLeft, signal) {
  // A level takes as long as it needs, unless its clock cannot afford that.
  const options = Number.isFinite(msLeft) ? { level, seconds: (msLeft + 1) / 30_000 } : { level };
  return ask({ record: game.save(), options }, signal);
}

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<MoveReview>} */
export const judgeLastMove = (game, signal) => ask({ record: game.save() }, signal);
