// A game, a move being entered in it, and its board from a seat.

/** @import * as api from "./hopstone.js" */
/** @import * as native from "./engine.js" */

import {
  count,
  duration,
  finite,
  flag,
  instance,
  list,
  milliseconds,
  tagPairs,
  text,
  textAndPath,
  withDefaults,
} from "./arguments.js";
import { GameClock, wholeControl } from "./clock.js";
import { Handle, defaultWorkLimit, engine, nativeOf, unwrap } from "./native.js";
import { playouts } from "./playouts.js";

/** @param {string} name @param {api.GameOptions} options */
function start(name, options) {
  /** @type {Parameters<native.Engine["start"]>[1]} */
  const defaults = {
    position: undefined,
    players: 0,
    coloursEach: 0,
    seats: "",
    houseRules: [],
    turnLimit: 0,
    workLimit: defaultWorkLimit,
    deadline: 0,
  };
  const chosen = withDefaults(options, defaults);
  if (chosen.position !== undefined) text("position", chosen.position);
  count("players", chosen.players);
  count("coloursEach", chosen.coloursEach);
  text("seats", chosen.seats);
  for (const rule of list("houseRules", chosen.houseRules)) text("a house rule", rule);
  count("turnLimit", chosen.turnLimit);
  count("workLimit", chosen.workLimit);
  count("deadline", chosen.deadline);
  return unwrap(engine.start(text("a game's name", name), chosen));
}

/** @param {api.PictureOptions} options */
function pictureOptions(options) {
  /** @type {native.PictureOptions} */
  const defaults = { numbers: true, flipped: false, marked: [], seat: undefined };
  const chosen = withDefaults(options, defaults);
  flag("numbers", chosen.numbers);
  flag("flipped", chosen.flipped);
  for (const cell of list("marked", chosen.marked)) count("a cell", cell);
  if (chosen.seat !== undefined) count("seat", chosen.seat);
  return chosen;
}

/** @param {api.TurnClaim} claim */
function turnClaim(claim) {
  const chosen = withDefaults(claim, /** @type {api.TurnClaim} */ ({ player: undefined, after: undefined }));
  if (chosen.player !== undefined) count("player", chosen.player);
  if (chosen.after !== undefined) count("after", chosen.after);
  return chosen;
}

/** @extends {Handle<native.Game>} @implements {api.Game} */
export class Game extends Handle {
  /** @param {string | native.Game} name @param {api.GameOptions} options */
  constructor(name, options = {}) {
    super(name instanceof engine.Game ? name : start(name, options));
  }

  get name() {
    return nativeOf(this).name();
  }
  get family() {
    return nativeOf(this).family();
  }
  get houseRules() {
    return nativeOf(this).houseRules();
  }
  get turnLimit() {
    return nativeOf(this).turnLimit();
  }
  get deadline() {
    return nativeOf(this).deadline();
  }
  get board() {
    return nativeOf(this).board();
  }
  get players() {
    return nativeOf(this).players();
  }
  get position() {
    return nativeOf(this).position();
  }
  get toMove() {
    return nativeOf(this).toMove();
  }
  get moveNumber() {
    return nativeOf(this).moveNumber();
  }
  get plies() {
    return nativeOf(this).plies();
  }
  get outcome() {
    return nativeOf(this).outcome();
  }
  get status() {
    return nativeOf(this).status();
  }
  get contenders() {
    return nativeOf(this).contenders();
  }
  get drawOffers() {
    return nativeOf(this).drawOffers();
  }
  get eventCount() {
    return nativeOf(this).eventCount();
  }
  get drawCountdown() {
    return nativeOf(this).drawCountdown();
  }
  get turnsLeft() {
    return nativeOf(this).turnsLeft();
  }
  get lastRoute() {
    return nativeOf(this).lastRoute();
  }

  pieces() {
    return nativeOf(this).pieces();
  }
  legalMoves() {
    return nativeOf(this).legalMoves();
  }
  undo() {
    return nativeOf(this).undo();
  }
  redo() {
    return nativeOf(this).redo();
  }
  history() {
    return this.eventsSince(0);
  }
  undone() {
    return nativeOf(this).undone();
  }

  /** @param {api.PictureOptions} options */
  diagram(options = {}) {
    return unwrap(engine.diagram(nativeOf(this), pictureOptions(options)));
  }
  /** @param {api.PictureOptions} options */
  svg(options = {}) {
    return unwrap(engine.svg(nativeOf(this), pictureOptions(options)));
  }
  /** @param {number} player */
  viewFrom(player) {
    return new BoardView(unwrap(engine.viewFrom(nativeOf(this), count("player", player))));
  }

  /** @param {string} name */
  cell(name) {
    return unwrap(nativeOf(this).cell(text("a cell's name", name)));
  }
  /** @param {number} player */
  distanceLeft(player) {
    return unwrap(nativeOf(this).distanceLeft(count("player", player)));
  }
  /** @param {number} player */
  turnsToDeadline(player) {
    return unwrap(nativeOf(this).turnsToDeadline(count("player", player)));
  }
  /** @param {number} player */
  blocking(player) {
    return unwrap(nativeOf(this).blocking(count("player", player)));
  }
  /** @param {number} player */
  whyLeft(player) {
    return unwrap(nativeOf(this).whyLeft(count("player", player)));
  }
  /** @param {number} first */
  eventsSince(first) {
    return nativeOf(this).eventsSince(count("first", first));
  }
  /** @param {number} index */
  eventAt(index) {
    return unwrap(nativeOf(this).eventAt(count("index", index)));
  }
  /** @param {number} index */
  routeAt(index) {
    return unwrap(nativeOf(this).routeAt(count("index", index)));
  }
  /** @param {number} index */
  textAt(index) {
    return unwrap(nativeOf(this).textAt(count("index", index)));
  }
  /** @param {number} depth */
  perft(depth) {
    return unwrap(nativeOf(this).perft(count("depth", depth)));
  }

  /** @param {number} games @param {api.PlayoutOptions} options */
  playouts(games, options = {}) {
    return playouts(nativeOf(this), games, options);
  }

  /** @param {api.Move | string} move @param {api.TurnClaim} claim */
  play(move, claim = {}) {
    return unwrap(nativeOf(this).play(...textAndPath(move), turnClaim(claim)));
  }
  /** @param {api.TurnClaim} claim */
  checkTurn(claim) {
    unwrap(nativeOf(this).checkTurn(turnClaim(claim)));
  }
  /** @param {api.SentEvent} event */
  apply(event) {
    const [index, kind] = [count("an event's index", event?.index), text("an event's kind", event.kind)];
    const move = kind === "move" ? text("a move's text", /** @type {string} */ (event.text)) : "";
    unwrap(nativeOf(this).apply(index, kind, count("an event's player", event.player), move));
  }

  beginMove() {
    return new MoveEntry(unwrap(engine.beginEntry(nativeOf(this))));
  }

  /** @param {api.BotOptions} options */
  chooseMove(options = {}) {
    return this.think(options).move;
  }
  /** @param {api.BotOptions} options */
  think(options = {}) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    /** @type {Required<Omit<api.BotOptions, "level">> & { level: number | undefined }} */
    const defaults = { bot: "search", level: undefined, depth: 0, nodes: 0, seconds: 0, seed };
    const chosen = withDefaults(options, defaults);
    if (chosen.level !== undefined) count("level", chosen.level);
    text("bot", chosen.bot);
    count("depth", chosen.depth);
    count("nodes", chosen.nodes);
    duration("seconds", chosen.seconds);
    count("seed", chosen.seed, 2 ** 32 - 1);
    return unwrap(engine.think(nativeOf(this), chosen));
  }
  /** @param {number} index */
  reviewMove(index) {
    return unwrap(engine.reviewMove(nativeOf(this), count("index", index)));
  }

  /** @param {number} player */
  resign(player) {
    unwrap(nativeOf(this).resign(count("player", player)));
  }
  /** @param {number} player */
  loseOnTime(player) {
    return unwrap(nativeOf(this).loseOnTime(count("player", player)));
  }
  /** @param {number} player */
  loseByAbsence(player) {
    return unwrap(nativeOf(this).loseByAbsence(count("player", player)));
  }
  /** @param {number} player */
  offerDraw(player) {
    unwrap(nativeOf(this).offerDraw(count("player", player)));
  }
  /** @param {number} player */
  acceptDraw(player) {
    unwrap(nativeOf(this).acceptDraw(count("player", player)));
  }
  /** @param {number} player */
  declineDraw(player) {
    unwrap(nativeOf(this).declineDraw(count("player", player)));
  }
  agreeDraw() {
    unwrap(nativeOf(this).agreeDraw());
  }
  claimDraw() {
    unwrap(nativeOf(this).claimDraw());
  }

  clock() {
    const own = nativeOf(this).clock();
    return own && new GameClock(own);
  }
  /** @param {Partial<api.TimeControl> | string} control @param {number} nowMs */
  startClock(control, nowMs) {
    unwrap(nativeOf(this).startClock(wholeControl(control), milliseconds("nowMs", nowMs)));
  }
  /** @param {api.GameClock | null} clock */
  setClock(clock) {
    unwrap(nativeOf(this).setClock(clock === null ? null : nativeOf(instance("a clock", clock, GameClock))));
  }
  /** @param {number} nowMs */
  tick(nowMs) {
    unwrap(nativeOf(this).tick(milliseconds("nowMs", nowMs)));
  }
  /** @param {number} nowMs */
  pauseClock(nowMs) {
    unwrap(nativeOf(this).pauseClock(milliseconds("nowMs", nowMs)));
  }
  /** @param {number} nowMs */
  resumeClock(nowMs) {
    unwrap(nativeOf(this).resumeClock(milliseconds("nowMs", nowMs)));
  }

  /** @param {Record<string, string>} tags */
  save(tags = {}) {
    return engine.save(nativeOf(this), tagPairs(tags));
  }

  copy() {
    return new Game(nativeOf(this).copy());
  }
}

/** @extends {Handle<native.MoveEntry>} @implements {api.MoveEntry} */
class MoveEntry extends Handle {
  get movable() {
    return nativeOf(this).movable();
  }
  get next() {
    return nativeOf(this).next();
  }
  get destinations() {
    return nativeOf(this).destinations();
  }
  get path() {
    return nativeOf(this).path();
  }
  get jumped() {
    return nativeOf(this).jumped();
  }
  get move() {
    return nativeOf(this).move();
  }

  /** @param {api.Cell} cell */
  click(cell) {
    unwrap(nativeOf(this).click(count("a cell", cell)));
  }
  /** @param {api.Cell} cell */
  skipTo(cell) {
    unwrap(nativeOf(this).skipTo(count("a cell", cell)));
  }
  back() {
    return nativeOf(this).back();
  }
  clear() {
    nativeOf(this).clear();
  }
}

/** @extends {Handle<native.BoardView>} @implements {api.BoardView} */
class BoardView extends Handle {
  get turns() {
    return nativeOf(this).turns();
  }
  get width() {
    return nativeOf(this).width();
  }
  get height() {
    return nativeOf(this).height();
  }

  /** @param {api.Cell} cell */
  centre(cell) {
    return unwrap(nativeOf(this).centre(count("a cell", cell)));
  }
  /** @param {number} x @param {number} y */
  cellNear(x, y) {
    return nativeOf(this).cellNear(finite("x", x), finite("y", y));
  }
  flipped() {
    return new BoardView(nativeOf(this).flipped());
  }
}
