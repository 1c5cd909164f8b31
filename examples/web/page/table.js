// A game in progress: where its tree's cursor is, whose turn it is, and when the computer and the clock run.

/** @import { Game, GameTree, Move, TreeNode } from "../module/hopstone.js" */
/** @import { Settings, Sitting } from "./sitting.js" */

import { HopstoneError } from "../module/index.js";
import { think } from "./computer.js";
import { Hand } from "./hand.js";
import { words } from "./language.js";
import { levelOf } from "./seats.js";
import { dispose, lineThrough, recordedMs, studyIfFinished } from "./sitting.js";
import { explain, newsOf } from "./words.js";

/** Time to take in one move before the computer begins on the next. */
const rest = () => new Promise((resolve) => setTimeout(resolve, 300));

export class Table {
  /** The game at the cursor. @type {Game} */
  game;
  /** From the root through the cursor to the end. @type {TreeNode[]} */
  line = [];
  /** The cursor's place in `line`. */
  depth = 0;
  /** Why the last thing that was tried could not be done. */
  refusal = "";
  /** What has happened since a person last did anything. @type {string[]} */
  news = [];
  /** Goes up whenever the tree changes. */
  edition = 0;
  /** Goes up whenever anything changes that should be kept. */
  version = 0;
  /** The review that is running. @type {{done: number, total: number, stop: AbortController} | null} */
  review = null;
  isClosed = false;

  #sitting;
  #hand;
  #thinking = new AbortController();

  /** @param {Sitting} sitting @param {HTMLElement} container @param {() => void} onChange */
  constructor(sitting, container, onChange) {
    this.#sitting = sitting;
    this.onChange = onChange;
    this.tree = sitting.tree;
    this.game = this.#gameAtCursor();
    this.#hand = new Hand(this, container, onChange);
  }

  /** @returns {Readonly<Sitting>} */
  get sitting() {
    return this.#sitting;
  }

  get hand() {
    return this.#hand;
  }

  get isAtEnd() {
    return this.depth === this.line.length - 1;
  }

  get isInMainLine() {
    return this.line.slice(1, this.depth + 1).every(({ id }, i) => this.line[i].next === id);
  }

  /** Whether there are later moves, and play has not been taken up here. */
  get isLookingBack() {
    return !this.isAtEnd && (this.#sitting.paused || !this.#sitting.playing);
  }

  /** The clock, while the game is played. */
  get clock() {
    return this.#sitting.playing ? this.#sitting.clock : null;
  }

  get isComputersTurn() {
    return !this.game.outcome && this.#isComputer(this.game.toMove);
  }

  get people() {
    return this.game.contenders.filter((player) => !this.#isComputer(player));
  }

  /** What a player's clock shows, if there is one. @param {number} player */
  msLeft(player) {
    const { clock, playing } = this.#sitting;
    if (clock && this.game.whyLeft(player) === "timeout") return 0;
    if (clock && (playing || (this.isAtEnd && this.isInMainLine))) return clock.remainingMs(player);
    return this.#recordedMs(player) ?? clock?.control.baseMs ?? null;
  }

  begin() {
    this.#arrive(this.#sitting.end);
    this.#hand.reset();
    this.#proceed();
  }

  close() {
    this.isClosed = true;
    this.review?.stop.abort();
    this.#thinking.abort();
    this.#hand.close();
    this.game.dispose();
    dispose(this.#sitting);
  }

  /** @param {string} text */
  tell(text) {
    if (!this.news.includes(text)) this.news.push(text);
    this.onChange();
  }

  hush() {
    this.refusal = "";
    this.news = [];
  }

  /** Does something that the rules may refuse, and says whether they let it be. @param {() => void} action */
  attempt(action) {
    try {
      this.hush();
      action();
      return true;
    } catch (error) {
      if (!(error instanceof HopstoneError)) throw error;
      this.refusal = explain(error, this.game);
      this.#hand.show();
      return false;
    }
  }

  /** @param {Partial<Pick<Settings, "bottom" | "flipped" | "numbers">>} look */
  look(look) {
    Object.assign(this.#sitting, look);
    ++this.version;
    this.#hand.show();
  }

  /** @param {number} player @param {string} kind */
  seat(player, kind) {
    this.#sitting.seats[player] = kind;
    this.#sitting.paused &&= !this.isAtEnd || !this.isInMainLine || this.clock !== null;
    ++this.version;
    // Any other seat leaves a half-entered move, or a search, alone.
    if (player !== this.game.toMove && !this.isComputersTurn) return this.onChange();
    if (player === this.game.toMove) this.#hand.reset();
    this.#proceed();
  }

  /** From now on the main line stays as it is. */
  study() {
    this.#sitting.playing = false;
    this.#show(this.tree.cursor);
  }

  togglePause() {
    this.hush();
    if (this.#sitting.paused) this.#takeUp();
    else this.#sitting.paused = true;
    this.#proceed();
  }

  /** Says whether the move was played. @param {Move | string} move @param {number} shown how many of its hops have been */
  play(move, shown = 0) {
    const { game, tree, clock, news, isComputersTurn } = this;
    const player = game.toMove;
    return this.attempt(() => {
      // The tree goes on past a draw by rule, and a game does not.
      if (game.outcome) game.play(move);
      const pieces = game.pieces();
      const { cursor, size } = tree;
      const id = tree.play(move);
      this.#takeUp();
      if (clock && !clock.stopFor(player)) {
        tree.goTo(cursor);
        if (tree.size > size) tree.remove(id);
        return this.#flagFell();
      }
      // The people have not seen the news yet, or else nobody is there to.
      if (isComputersTurn && this.people.length > 0) this.news = news;
      this.#grow(isComputersTurn);
      clock?.press(player, this.game.toMove);
      if (clock) tree.setClockMs(id, clock.remainingMs(player));
      this.#proceed(this.#hand.follow(pieces, shown));
    });
  }

  /** Says whether the move was played. @param {string} text */
  type(text) {
    if (!this.isComputersTurn) return this.play(text);
    this.refusal = words.computersTurn;
    this.onChange();
    return false;
  }

  /** @param {number} player */
  resign(player) {
    this.#addEvent(() => this.tree.resign(player));
  }

  draw() {
    this.#addEvent(() => (this.game.drawCountdown?.pliesLeft === 0 ? this.tree.claimDraw() : this.tree.agreeDraw()));
  }

  /** Changes annotations, or the order of lines, or removes the cursor's. @param {(tree: GameTree) => void} change */
  edit(change) {
    const { cursor } = this.tree;
    const worked = this.attempt(() => change(this.tree));
    this.#changed();
    this.#sitting.blank = false;
    if (this.tree.cursor === cursor) {
      this.line = lineThrough(this.tree, this.#sitting.end);
      this.onChange();
    } else {
      this.#arrive(this.tree.cursor);
      this.#sitting.paused = true;
      this.#hand.reset();
      this.#proceed();
    }
    return worked;
  }

  /** Goes back or forward to a person's turn, or by one node if no person plays. @param {-1 | 1} way */
  step(way) {
    const hasPeople = this.#sitting.seats.includes("person");
    /** @param {TreeNode | undefined} next */
    const isPassedOver = (next) => hasPeople && next?.kind === "move" && this.#isComputer(next.player);
    let depth = this.depth + way;
    while (depth > 0 && isPassedOver(this.line[depth + 1])) depth += way;
    if (this.line[depth]) this.#show(this.line[depth].id);
  }

  /** @param {number} depth in `line` */
  goToDepth(depth) {
    if (this.line[depth]) this.goTo(this.line[depth].id);
  }

  /** Undo takes an ending back, but whoever browses a finished game is studying it. @param {number} id */
  goTo(id) {
    if (id !== this.tree.cursor) studyIfFinished(this.#sitting);
    this.#show(id);
  }

  /** @param {number} id */
  #show(id) {
    this.hush();
    this.tree.goTo(id);
    this.#arrive(this.line.some((node) => node.id === id) ? this.#sitting.end : id);
    // The computer must not answer moves that are only being looked at.
    this.#sitting.paused = !this.isAtEnd || !this.isInMainLine || !this.#sitting.seats.includes("person");
    this.#hand.reset();
    this.#proceed();
  }

  /** @param {number} player */
  #isComputer(player) {
    return (this.#sitting.seats[player] ?? "person") !== "person";
  }

  /** @param {number} player */
  #recordedMs(player) {
    return recordedMs(this.line.slice(0, this.depth + 1), player);
  }

  /** A record may claim a draw that no rule gives. The cursor then stays before it. @returns {Game} */
  #gameAtCursor() {
    try {
      return this.tree.game();
    } catch (error) {
      if (!this.tree.back()) throw error;
      this.refusal = explain(error);
      return this.#gameAtCursor();
    }
  }

  /** Goes by the position at the cursor. @param {number} end a node of its line */
  #arrive(end) {
    this.game.dispose();
    this.game = this.#gameAtCursor();
    const { cursor } = this.tree;
    this.line = lineThrough(this.tree, end);
    this.depth = this.line.findIndex(({ id }) => id === cursor);
    this.#sitting.end = this.line[this.line.length - 1].id;
    this.news.push(...newsOf(this.game));
  }

  #changed() {
    ++this.edition;
    ++this.version;
  }

  /** Play goes on from the tree's cursor, whose line becomes the main one. */
  #takeUp() {
    const { tree, isAtEnd, isInMainLine } = this;
    if (this.#sitting.paused) this.#pardonFlags();
    this.#sitting.paused = false;
    if (!this.#sitting.playing || (isAtEnd && isInMainLine)) return;
    tree.promoteToMain(tree.cursor);
    this.line = lineThrough(tree, this.#sitting.end);
    this.#changed();
  }

  /** Undo gives no time back, but whoever takes back a loss on time gets what they had before that turn. */
  #pardonFlags() {
    const { clock, game } = this;
    for (const player of game.contenders) {
      if (!clock?.isSpent(player)) continue;
      const { baseMs, incrementMs, delayMs } = clock.control;
      clock.setRemainingMs(player, (this.#recordedMs(player) ?? baseMs) || incrementMs + delayMs);
    }
  }

  /** The cursor has gone to a node that was just played. */
  #grow(byComputer = false) {
    // A computer's first moves are nothing to keep, until a person answers them.
    this.#sitting.blank &&= byComputer && this.people.length > 0;
    this.#changed();
    this.#arrive(this.tree.cursor);
  }

  /** @param {() => void} add */
  #addEvent(add) {
    if (!this.attempt(add)) return;
    this.#takeUp();
    this.#grow();
    this.#hand.reset();
    this.#proceed();
  }

  #flagFell() {
    this.#addEvent(() => this.tree.setClockMs(this.tree.loseOnTime(this.game.toMove), 0));
  }

  #runClock() {
    this.clock?.run(this.game.toMove, () => this.#flagFell());
  }

  /** Lets the clock and the computer run, if they should. @param {Promise<void>} [shown] the last move's animation */
  async #proceed(shown) {
    this.#thinking.abort();
    const { signal } = (this.#thinking = new AbortController());
    const { game, clock, isComputersTurn } = this;
    const { paused, seats } = this.#sitting;
    ++this.version;
    if (paused || isComputersTurn || game.outcome) this.#sitting.clock?.pause();
    else this.#runClock();
    this.onChange();
    if (paused || !isComputersTurn) return;
    if (this.people.length === 0 && game.drawCountdown?.pliesLeft === 0) return this.draw();

    try {
      await rest();
      signal.throwIfAborted();
      // The computer pays for its thinking, and not for the page's animations.
      this.#runClock();
      const move = await think(game, levelOf(seats[game.toMove]), clock?.remainingMs(game.toMove) ?? Infinity, signal);
      clock?.pause();
      await shown;
      signal.throwIfAborted();
      this.play(move);
    } catch (error) {
      if (signal.aborted) return;
      this.togglePause();
      this.refusal = words.computerFailed(explain(error));
      this.onChange();
    }
  }
}
