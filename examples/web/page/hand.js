// A person's hand on the board: what clicks and drags mean, and what the board shows meanwhile.

/** @import { Cell, MoveEntry, Route } from "../module/hopstone.js" */
/** @import { Scene } from "./board.js" */
/** @import { Table } from "./table.js" */

import { BoardView } from "./board.js";
import { blockersOf } from "./words.js";

export class Hand {
  /** The move that is being entered, if it is a person's turn. @type {MoveEntry | null} */
  entry = null;

  #table;
  #container;
  #onChange;
  /** @type {BoardView | undefined} */
  #board;
  /** What `#board` was drawn for. */
  #view = "";
  /** @type {number | undefined} */
  #lastPerson;

  /** @param {Table} table @param {HTMLElement} container @param {() => void} onChange */
  constructor(table, container, onChange) {
    this.#table = table;
    this.#container = container;
    this.#onChange = onChange;
  }

  close() {
    this.#board?.halt();
    this.entry?.dispose();
    this.entry = null;
  }

  /** Begins afresh in the table's position. */
  reset() {
    this.#renewEntry();
    this.show();
  }

  /** The same after a move, which is shown from its hop `first` on. @param {Scene["pieces"]} pieces before it @param {number} first */
  follow(pieces, first) {
    this.#renewEntry();
    return this.#animate(pieces, this.#table.game.lastRoute, first);
  }

  show() {
    const { game, sitting } = this.#table;
    if (this.entry) this.#lastPerson = game.toMove;
    const wanted = sitting.bottom === "mover" ? (this.#lastPerson ?? sitting.seats.indexOf("person")) : sitting.bottom;
    const bottom = wanted === "south" ? null : game.players[wanted] ? wanted : 0;
    const view = [bottom, sitting.flipped, game.players.map(({ name }) => name)].join();
    if (view !== this.#view) {
      this.#view = view;
      this.#board?.halt();
      this.#board = new BoardView(
        this.#container,
        game,
        { bottom, flipped: sitting.flipped },
        {
          choose: (cell) => this.#choose(cell),
          grab: (cell) => this.#grab(cell),
          drag: (point) => this.entry && this.#board?.carry(point),
          drop: (cell) => (cell === null ? this.show() : this.#choose(cell, true)),
        },
      );
    }
    this.#container.classList.toggle("numbered", sitting.numbers);
    this.#board?.show(this.#scene());
    this.#onChange();
  }

  endMove() {
    const move = this.entry?.move;
    if (move) this.#table.play(move, move.path.length);
  }

  back() {
    this.#table.hush();
    this.entry?.back();
    this.show();
  }

  #renewEntry() {
    const { game, isComputersTurn } = this.#table;
    this.entry?.dispose();
    this.entry = game.outcome || isComputersTurn ? null : game.beginMove();
  }

  /** @param {Cell} cell */
  #grab(cell) {
    if (this.entry && this.entry.path.length < 2) this.#table.attempt(() => this.entry?.click(cell));
    this.show();
  }

  /** A click on a cell, or a piece that was dropped there and so needs no carrying. @param {Cell} cell */
  #choose(cell, dropped = false) {
    const { entry } = this;
    if (!entry) return;
    const before = entry.path;
    if (cell === before.at(-1)) return before.length === 1 ? this.back() : this.endMove();

    const skips = entry.destinations.includes(cell) && !entry.next.includes(cell);
    if (!this.#table.attempt(() => (skips ? entry.skipTo(cell) : entry.click(cell)))) {
      return this.#board?.pointOutRefused(cell);
    }

    const { path, move } = entry;
    const shown = before.every((place, i) => place === path[i]) ? Math.max(before.length - 1, 0) : 0;
    const first = dropped ? path.length : shown;
    if (move && (skips || entry.next.length === 0)) return void this.#table.play(move, first);
    this.#onChange();
    this.#animate(this.#table.game.pieces(), { path, jumped: entry.jumped }, first);
  }

  /** @param {Scene["pieces"]} pieces @param {Route} route @param {number} first */
  async #animate(pieces, route, first) {
    const board = this.#board;
    // The next move can be begun at once, which ends the animation.
    board?.offer(this.#scene());
    await board?.travel(pieces, route, first, () => this.show());
  }

  /** @returns {Scene} */
  #scene() {
    const { game } = this.#table;
    const { entry } = this;
    const inHand = entry && entry.path.length > 0 ? entry : null;
    return {
      pieces: game.pieces(),
      route: inHand ?? game.lastRoute,
      entering: inHand !== null,
      movable: entry && entry.path.length < 2 ? entry.movable : [],
      pointOutMovable: !inHand && game.legalMoves().some(({ captured }) => captured.length > 0),
      blockers: blockersOf(game).flatMap(({ pegs }) => pegs),
      next: inHand?.next ?? [],
      destinations: inHand?.destinations.filter((cell) => cell !== inHand.path.at(-1)) ?? [],
    };
  }
}
