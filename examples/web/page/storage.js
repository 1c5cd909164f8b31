// The browser's storage. Each game has a key of its own, so no game and no tab overwrites another.

/** @import { Packed } from "./packing.js" */

/** What the list of games shows. Release 1.1 kept no `last` and no `winners`. @typedef {{game: string, names: string, plies: number, last?: string, winners?: string[] | null}} Summary */
/** @typedef {Packed & Summary & {time: number}} Stored */

const prefix = "hopstone.games.";
/** In the storage of one tab: the key of its game. */
const tabKey = "hopstone.tab";
const keyOfRelease1 = "hopstone.game";

/** What `use` gives, or null if storage is blocked or holds nonsense. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key */
const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
const newKey = () => prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** What tells two games apart: the record, without the tags that change between moves. @param {Packed | null} game */
const contentOf = (game) => game && String(game.record).replace(/^\[(PlayedBy|ClockState) .*\n/gm, "");

/** @param {string} name */
export const preference = (name) => read(`hopstone.${name}`);

/** A failure is told with the game's, which matters more. @param {string} name @param {unknown} value */
export const prefer = (name, value) => attempt(() => localStorage.setItem(`hopstone.${name}`, JSON.stringify(value)));

/** @param {string} key */
export const forget = (key) => attempt(() => localStorage.removeItem(key));

/** As it is this moment. @type {(key: string) => Stored | null} */
export const storedGame = read;

/** Newest first. @returns {{key: string, stored: Stored}[]} */
export function recentGames() {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ key, stored: read(key) }))
    .filter(({ stored }) => typeof stored?.game === "string" && Number.isFinite(stored.time))
    .sort((a, b) => b.stored.time - a.stored.time);
}

/** The one game that release 1.0 kept, which stays until it is kept anew. */
export const gameOfRelease1 = () => ({ key: keyOfRelease1, stored: read(keyOfRelease1) });

/** The key of this tab's game, or else of the latest. */
export function lastGame() {
  const keys = recentGames().map(({ key }) => key);
  const own = keys.find((key) => key === attempt(() => sessionStorage.getItem(tabKey)));
  return { key: own ?? keys.at(0), isReload: own !== undefined };
}

/**
 * Keeps one game as it changes. Once another tab has changed or deleted it, this one writes nothing until it has a move
 * or a comment of its own, and then keeps that as a copy.
 */
export class Keeper {
  /** Why the game as it stands is not kept. @type {"full" | "blocked" | null} */
  fault = null;
  /** Whether the game had no key before this keeper's. */
  isNew;
  /** The content that this tab last saw under its key. */
  #seen;
  /** The game as this tab last had it. An older release may have written the same game in other words. */
  #own;
  /** The same, whether or not it could be kept. */
  #latest;

  /** Without a key it takes that of the same game, so that a link or a file that is opened again adds none. @param {Packed} game @param {string} [key] */
  constructor(game, key) {
    const isSame = (/** @type {{stored: Stored}} */ { stored }) => contentOf(stored) === contentOf(game);
    const known = key ?? (game.blank ? undefined : recentGames().find(isSame)?.key);
    this.key = known ?? newKey();
    this.isNew = known === undefined;
    this.#seen = contentOf(read(this.key));
    this.#own = key !== undefined && this.#seen !== null ? game : null;
    this.#latest = game;
  }

  /** The game with all changes to it, whoever made them. @returns {Packed} */
  get game() {
    return (this.fault ? null : read(this.key)) ?? this.#latest;
  }

  /** What another tab has done to the game, if anything. */
  get elsewhere() {
    const content = contentOf(read(this.key));
    return content === this.#seen ? null : content === null ? "deleted" : "changed";
  }

  /** Deletes the game, unless it has become another tab's. */
  discard() {
    if (!this.elsewhere) forget(this.key);
  }

  /** @param {() => Packed} describe @param {() => Summary} summary */
  keep(describe, summary) {
    try {
      const game = (this.#latest = describe());
      const isChanged = contentOf(game) !== contentOf(this.#own);
      if (isChanged && this.elsewhere === "changed") [this.key, this.#seen] = [newKey(), null];
      if (isChanged || (!this.elsewhere && JSON.stringify(game) !== JSON.stringify(this.#own))) {
        // Looking at a game does not make it the latest.
        const time = (isChanged ? null : read(this.key)?.time) ?? Date.now();
        localStorage.setItem(this.key, JSON.stringify({ ...game, ...summary(), time }));
        [this.#own, this.#seen] = [game, contentOf(game)];
      }
      attempt(() => sessionStorage.setItem(tabKey, this.key));
      this.fault = null;
    } catch (error) {
      const isBlocked = error instanceof TypeError || (error instanceof Error && error.name === "SecurityError");
      this.fault = isBlocked ? "blocked" : "full";
    }
  }
}
