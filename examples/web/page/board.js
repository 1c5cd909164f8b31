// Shows pieces, routes and hints on a board.

/** @import { Cell, Game, Piece, Route } from "../module/hopstone.js" */
/** @import { Gestures } from "./controls.js" */
/** @import { Point } from "./geometry.js" */

import { Controls } from "./controls.js";
import { focusWithin, svg } from "./dom.js";
import { onCurve, pair } from "./geometry.js";
import { words } from "./language.js";
import { Layout } from "./layout.js";
import { pieceShapes } from "./pieces.js";
import { colourName } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {(Piece | null)[]} pieces
 * @property {Route} route The move being entered, or else the last one.
 * @property {boolean} entering The piece at the head of the route is in hand, and is shown at its end.
 * @property {Cell[]} movable
 * @property {boolean} pointOutMovable
 * @property {Cell[]} blockers Pegs that will soon put their player out.
 * @property {Cell[]} next
 * @property {Cell[]} destinations
 */

const hopMilliseconds = 260;

/** @param {Point} point */
const placedAt = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

export class BoardView {
  #layout;
  #controls;
  #marks = svg("g");
  #pieces = svg("g");
  #trail = svg("g");
  /** Marks on pieces, which would hide them. */
  #badges = svg("g");
  /** @type {SVGElement | undefined} */
  #inHand;
  /** @type {Animation | undefined} */
  #animation;

  /** @param {HTMLElement} container @param {Game} game @param {{bottom: number | null, flipped: boolean}} side @param {Gestures} gestures */
  constructor(container, game, side, gestures) {
    const layout = new Layout(game, side);
    this.#layout = layout;
    this.#controls = new Controls(layout, gestures);
    const viewBox = [layout.left, layout.top, layout.width, layout.height].join(" ");
    const picture = svg("svg", { viewBox, class: layout.lattice, "aria-hidden": "true" }, [
      svg("g", {}, layout.draw()),
      this.#trail,
      this.#marks,
      this.#pieces,
      this.#badges,
    ]);
    document.body.style.setProperty("--aspect", String(layout.width / layout.height));
    const hadFocus = container.contains(document.activeElement);
    container.replaceChildren(picture, this.#controls.element);
    if (hadFocus) focusWithin(container.id);
  }

  /** Ends any animation. */
  halt() {
    this.#animation?.cancel();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.halt();
    const { route, entering, movable, next, destinations } = scene;
    const held = entering ? route.path.slice(-1) : [];
    this.#drawPieces(scene.pieces, entering ? route : { path: [], jumped: [] });
    this.#drawTrail(route, entering ? [] : route.jumped.filter((cell) => !scene.pieces[cell]));
    this.#marks.replaceChildren(
      ...(scene.pointOutMovable ? movable : []).map((cell) => this.#ring(cell, "movable", 45)),
      ...held.map((cell) => this.#ring(cell, "held", 46)),
      ...destinations.map((cell) => this.#ring(cell, "destination", this.#layout.hasHoles ? 24 : 19)),
      ...next.filter((cell) => !destinations.includes(cell)).map((cell) => this.#ring(cell, "waypoint", 19)),
    );
    // Only a swap ends on a peg, and leaves one where it began.
    const swaps = destinations.filter((cell) => scene.pieces[cell] && cell !== route.path[0]);
    const swapped =
      entering || !this.#layout.hasPegs ? [] : route.path.slice(0, 1).filter((cell) => scene.pieces[cell]);
    this.#badges.replaceChildren(
      ...scene.blockers.map((cell) => this.#ring(cell, "blocker", 46)),
      ...swaps.map((cell) => this.#swapSign(cell, "swap")),
      ...swapped.map((cell) => this.#swapSign(cell, "swapped")),
    );
    this.offer(scene);
  }

  /** Tells the cells' buttons what they stand for, whatever is being drawn. @param {Scene} scene */
  offer(scene) {
    const { route, entering, movable } = scene;
    const labels = scene.pieces.map((_, cell) => this.#label(scene, cell));
    this.#controls.update(labels, route.path.length > 1 && entering ? route.path.slice(-1) : movable);
  }

  /**
   * Takes a piece along a route, hop by hop, from its cell number `first` on.
   * @param {(Piece | null)[]} pieces as they stood before the move @param {Route} route @param {number} first
   * @param {() => void} onArrival unless it is halted
   */
  async travel(pieces, { path, jumped }, first, onArrival) {
    this.halt();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return onArrival();
    this.#marks.replaceChildren();
    this.#badges.replaceChildren();
    for (let i = first; i + 1 < path.length; ++i) {
      const done = { path: path.slice(0, i + 1), jumped: jumped.slice(0, i) };
      this.#drawPieces(pieces, done);
      this.#drawTrail(done, []);
      const frames = this.#hopFrames(path[i], path[i + 1], jumped.length > 0);
      this.#animation = this.#inHand?.animate(frames, { duration: hopMilliseconds, easing: "ease-in-out" });
      const arrived = await this.#animation?.finished.then(
        () => true,
        () => false,
      );
      if (!arrived) return;
    }
    onArrival();
  }

  /** @param {Point} point */
  carry(point) {
    if (this.#inHand) this.#inHand.style.transform = placedAt(point, 1.15);
  }

  /** @param {Cell} cell */
  pointOutRefused(cell) {
    this.#marks.append(this.#ring(cell, "refused", 46));
  }

  /** @param {Cell} origin @param {Cell} target @param {boolean} isJump */
  #hopFrames(origin, target, isJump) {
    const [from, to] = [this.#layout.centres[origin], this.#layout.centres[target]];
    const bend = this.#layout.bendOf(origin, target, isJump);
    return Array.from({ length: 11 }, (_, i) => ({
      transform: placedAt(onCurve(from, bend, to, i / 10), isJump ? 1 + 0.25 * Math.sin((Math.PI * i) / 10) : 1),
    }));
  }

  /** @param {(Piece | null)[]} pieces @param {Route} route what the piece in hand has done so far */
  #drawPieces(pieces, { path, jumped }) {
    const { centres, liveries, names, hasPegs } = this.#layout;
    const elements = pieces.map((piece, origin) => {
      if (!piece) return undefined;
      const cell = origin === path[0] ? path[path.length - 1] : origin;
      const livery = liveries[piece.colour];
      const kind = !hasPegs && jumped.includes(origin) ? "piece taken" : "piece";
      const element = svg("g", { class: kind }, pieceShapes(livery, piece.king));
      if (hasPegs) element.append(svg("text", { class: "number", y: 15, fill: livery.ink }, [names[cell]]));
      element.style.transform = placedAt(centres[cell]);
      return element;
    });
    this.#inHand = elements[path[0]];
    this.#pieces.replaceChildren(...elements.filter((element) => element !== undefined));
    if (this.#inHand) this.#pieces.append(this.#inHand);
  }

  /** @param {Route} route @param {Cell[]} captured */
  #drawTrail({ path, jumped }, captured) {
    const points = path.map((cell) => this.#layout.centres[cell]);
    const hops = points.slice(1).map((to, i) => {
      const bend = this.#layout.bendOf(path[i], path[i + 1], jumped.length > 0);
      return `M${pair(points[i])}Q${pair(bend)} ${pair(to)}`;
    });
    const crosses = captured.map((cell) => `M${pair(this.#layout.centres[cell])}m-13-13 26 26m0-26-26 26`);
    this.#trail.replaceChildren(
      svg("path", { class: "trail", d: hops.join("") }),
      svg("path", { class: "captured", d: crosses.join("") }),
      ...path.slice(0, -1).map((cell, i) => this.#ring(cell, "stop", i === 0 ? 14 : 10)),
      ...path
        .slice(1)
        .slice(-1)
        .map((cell) => this.#ring(cell, "arrival", 46)),
    );
  }

  /** @param {Cell} cell @param {string} kind @param {number} r */
  #ring(cell, kind, r) {
    const { x, y } = this.#layout.centres[cell];
    return svg("circle", { class: kind, cx: x, cy: y, r });
  }

  /** Two arrows in a ring. @param {Cell} cell @param {string} kind */
  #swapSign(cell, kind) {
    const arrows = svg("path", { d: "M-15-8H15m-8-8 8 8-8 8M15 10H-15m8-8-8 8 8 8" });
    const transform = `translate(${pair(this.#layout.centres[cell])})`;
    return svg("g", { class: kind, transform }, [svg("circle", { r: 29 }), arrows]);
  }

  /** @param {Scene} scene @param {Cell} cell */
  #label({ pieces, route, entering, movable, next, destinations }, cell) {
    const { names, colours, hasPegs } = this.#layout;
    const held = entering && cell === route.path.at(-1);
    const piece = held ? pieces[route.path[0]] : entering && cell === route.path[0] ? null : pieces[cell];
    const colour = colourName(colours.find(({ id }) => id === piece?.colour)?.name ?? "");
    const said = [
      names[cell],
      piece ? words.piece(colour, hasPegs ? "peg" : piece.king ? "king" : "man") : words.empty,
    ];
    if (held) said.push(words.chosen);
    else if (destinations.includes(cell)) said.push(piece ? words.swapTarget : words.destination);
    else if (next.includes(cell)) said.push(words.onTheWay);
    else if (movable.includes(cell)) said.push(words.canMove);
    return said.join(", ");
  }
}
