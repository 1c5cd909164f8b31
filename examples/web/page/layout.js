// Where a game's cells are drawn, and the empty board under them. A cell is 100 wide.

/** @import { Cell, Game } from "../module/hopstone.js" */
/** @import { Point } from "./geometry.js" */

import { svg } from "./dom.js";
import { along, distance, outline, pair } from "./geometry.js";
import { liveriesOf } from "./pieces.js";

export class Layout {
  /** With nobody at the bottom, north is at the top. @param {Game} game @param {{bottom: number | null, flipped: boolean}} side */
  constructor(game, { bottom, flipped }) {
    const { lattice, cells } = game.board;
    this.lattice = lattice;
    this.hasHoles = lattice === "triangular";
    this.hasPegs = game.family === "halma";
    this.names = cells.map(({ name }) => name);
    const view = bottom === null ? null : game.viewFrom(bottom);
    this.centres = cells
      .map((centre, cell) => view?.centre(cell) ?? centre)
      .map(({ x, y }) => (flipped ? { x: -100 * x, y: -100 * y } : { x: 100 * x, y: 100 * y }));
    /** How far north is from the top, clockwise. */
    this.degrees = ((view?.turns ?? 0) * (this.hasHoles ? 60 : 90) + (flipped ? 180 : 0)) % 360;
    view?.dispose();
    this.liveries = liveriesOf(game);
    this.colours = game.players.flatMap(({ colours }) => colours);

    const margin = this.hasHoles ? 92 : 78;
    const xs = this.centres.map(({ x }) => x);
    const ys = this.centres.map(({ y }) => y);
    this.left = Math.min(...xs) - margin;
    this.top = Math.min(...ys) - margin;
    this.width = Math.max(...xs) + margin - this.left;
    this.height = Math.max(...ys) + margin - this.top;
  }

  /** The cell under a point, if any. @param {Point} point */
  cellAt(point) {
    const gaps = this.centres.map((centre) => distance(centre, point));
    const least = Math.min(...gaps);
    return least < 70 ? gaps.indexOf(least) : null;
  }

  /** The control point of a hop's curve. A draughts piece keeps to its line. @param {Cell} origin @param {Cell} target @param {boolean} isJump */
  bendOf(origin, target, isJump) {
    const [from, to] = [this.centres[origin], this.centres[target]];
    const length = distance(from, to);
    const rise = isJump && this.hasPegs ? Math.min(length * 0.5, 130) : 0;
    return along(from, to, length / 2, to.x >= from.x ? rise : -rise);
  }

  draw() {
    const goals = this.colours.flatMap(({ goal }) => goal);
    const numbers = this.centres.map(({ x, y }, cell) => {
      // In a goal the number makes room for the sign.
      const place = this.hasPegs
        ? { x, y: goals.includes(cell) ? y + 17 : y, class: "number" }
        : { x: x - 47, y: y - 46, class: "number corner" };
      return svg("text", place, [this.names[cell]]);
    });
    return [...(this.hasHoles ? this.#holes() : this.#squares()), ...this.#goalSigns(), ...numbers];
  }

  #holes() {
    /** @param {Point} a @param {Point} b */
    const adjoin = (a, b) => distance(a, b) < 101;
    const edges = this.centres.flatMap((a, i) =>
      this.centres.slice(0, i).flatMap((b) => (adjoin(a, b) ? [[a, b]] : [])),
    );
    const lines = edges.map(([a, b]) => `M${pair(a)}L${pair(b)}`).join("");
    const holes = this.centres.flatMap(({ x, y }) => [
      svg("circle", { class: "hole-edge", cx: x, cy: y, r: 24 }),
      svg("circle", { class: "hole", cx: x, cy: y + 2.5, r: 21.5 }),
    ]);
    return [
      svg("path", { class: "frame", d: outline(this.centres, 90) }),
      svg("path", { class: "ground", d: outline(this.centres, 74) }),
      // Drawn wide enough, the lines merge into the shape of the board, whichever that is.
      svg("path", { class: "inlay-edge", d: lines }),
      svg("path", { class: "inlay", d: lines }),
      ...this.#goals((centres) => outline(centres, 43)),
      svg("path", { class: "lines", d: lines }),
      ...holes,
      ...(this.degrees === 0 ? [] : [this.#compass()]),
    ];
  }

  /** The players are named after their corners, so a board that is turned says where north is. */
  #compass() {
    const size = Math.min(this.width, this.height) / 1400;
    const place = `translate(${this.left + 110 * size} ${this.top + 110 * size}) scale(${size})`;
    const needle = svg("path", { d: "M0-108 34-36H-34Z", transform: `rotate(${this.degrees})` });
    return svg("g", { class: "compass", transform: place }, [svg("circle", { r: 50 }), needle, svg("text", {}, ["N"])]);
  }

  #squares() {
    /** @param {Point[]} centres */
    const squares = (centres) => centres.map(({ x, y }) => `M${x - 50} ${y - 50}h100v100h-100Z`).join("");
    /** @param {number} inset */
    const box = (inset) => ({
      x: this.left + inset,
      y: this.top + inset,
      width: this.width - 2 * inset,
      height: this.height - 2 * inset,
    });
    const checkered = this.lattice === "checkered";
    const shaded = this.centres.filter(({ x, y }) => checkered || Math.round((x + y) / 100) % 2 === 0);
    return [
      svg("rect", { class: "frame", ...box(2), rx: 18 }),
      svg("rect", { class: "recess", ...box(24), rx: 4 }),
      svg("rect", { class: "wood", ...box(28) }),
      svg("path", { class: checkered ? "dark-squares" : "shaded-squares", d: squares(shaded) }),
      ...this.#goals(squares),
      ...(checkered ? [] : [svg("path", { class: "lines", d: squares(this.centres) })]),
    ];
  }

  /** Each goal is tinted in the colour that heads for it. @param {(centres: Point[]) => string} pathRound */
  #goals(pathRound) {
    return this.colours.map(({ id, goal }) =>
      svg("path", { fill: this.liveries[id].tint ?? "none", d: pathRound(goal.map((cell) => this.centres[cell])) }),
    );
  }

  /** Each cell of a goal bears the sign of the pegs that head for it. */
  #goalSigns() {
    return this.colours.flatMap(({ id, goal }) =>
      goal.map((cell) => {
        const sign = svg("path", { class: "goal-sign", d: this.liveries[id].sign });
        return svg("g", { transform: `translate(${pair(this.centres[cell])})` }, [sign]);
      }),
    );
  }
}
