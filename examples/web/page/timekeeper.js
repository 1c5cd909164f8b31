// Gives the library's clock the browser's time, and a timer for its flag.

import { parseClock } from "../module/index.js";

const now = () => Math.floor(performance.now());

/** A clock's text ends with the time of its last change, which means nothing to another page. @param {string} text */
const stopped = (text) => text.replace(/\d+ \w+$/, "0 stopped");

export class Timekeeper {
  #clock;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** It is stopped. @param {string} text of a `GameClock` */
  constructor(text) {
    this.#clock = parseClock(stopped(text));
  }

  get control() {
    return this.#clock.control;
  }

  get players() {
    return this.#clock.players;
  }

  /** @param {number} player */
  remainingMs(player) {
    return this.#clock.remainingMs(player, now());
  }

  /** Whether a player's flag has fallen. Under a delay alone, nobody ever has time in hand. @param {number} player */
  isSpent(player) {
    const { baseMs, incrementMs } = this.control;
    return baseMs + incrementMs > 0 ? this.remainingMs(player) === 0 : this.#clock.flagged(now()) === player;
  }

  /** @param {number} player @param {number} ms */
  setRemainingMs(player, ms) {
    this.#clock.setRemainingMs(player, ms, now());
  }

  /** @param {number} player @param {() => void} onFlag */
  run(player, onFlag) {
    this.#clock.start(player, now());
    clearTimeout(this.#timer);
    // A timer may fire early, and cannot wait for weeks.
    const wait = Math.min((this.#clock.flagFallsAtMs ?? 0) - now(), 2 ** 30);
    this.#timer = setTimeout(() => (this.#clock.flagged(now()) === null ? this.run(player, onFlag) : onFlag()), wait);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#clock.pause(now());
  }

  /** Stops the clock for a player's move, and says whether that comes before the flag. @param {number} player */
  stopFor(player) {
    this.#clock.start(player, now());
    this.pause();
    return this.#clock.flagged(now()) === null;
  }

  /** Ends the turn for which `stopFor` has stopped it, with its increment. @param {number} player @param {number} next */
  press(player, next) {
    const time = now();
    this.#clock.start(player, time);
    this.#clock.press(next, time);
    this.#clock.pause(time);
  }

  /** The clock as it would stand if it were stopped now. */
  toString() {
    const copy = this.#clock.copy();
    copy.pause(now());
    const text = stopped(String(copy));
    copy.dispose();
    return text;
  }

  dispose() {
    clearTimeout(this.#timer);
    this.#clock.dispose();
  }
}
