/** A square or hole, as an index into `Board.cells`. */
export type Cell = number;

export interface GameInfo {
  readonly name: string;
  readonly description: string;
  readonly family: "draughts" | "halma";
}

export type HouseRule =
  | "play-on"
  | "teams"
  | "stay-in-goal"
  | "no-foreign-camps"
  | "no-finishing-opponents"
  | "fair-play"
  | "swap"
  | "no-blocking"
  | "leavers-come-off"
  | "fewer-pegs";
export type BotName = "random" | "greedy" | "search";

/** All games: draughts first, and the main game of each family at its head. */
export const games: readonly GameInfo[];
export const houseRules: readonly HouseRule[];
export const bots: readonly BotName[];
/** What the move generators were built for. */
export const vectorPath: "wasm-simd" | "portable";

/** One thing that can be changed in a game, as in `new Game("english:NAME=VALUE")`. */
export interface RuleOption {
  name: string;
  kind: "flag" | "number" | "choice" | "criteria" | "size";
  /** "board", "start", "play" or "draws". */
  group: string;
  /** The words that it takes. Criteria are the first alone, or others joined with "+". */
  values: string[];
  /** The range of a number, or of each side of a size. */
  least: number | null;
  most: number | null;
  value: string;
  /** The value in the named game that this one is changed from. */
  default: string;
  help: string;
}

/** All that can be changed in a game, for a settings screen. Its name may already have changes. */
export function ruleOptions(game: string): RuleOption[];

/** Why a move was refused, with all that it takes to say so in any language. */
export interface Refusal {
  /** Such as "more_pieces". It says what the cells and the count are. */
  reason: string;
  cells: Cell[];
  cellNames: string[];
  count: number;
  /** What was to be moved: "man", "king", "peg" or "piece". */
  piece: string;
  /** The colour of that piece, such as "Black" or "NE". */
  owner: string | null;
  /** The text of a legal move. */
  example: string | null;
}

/** Why something was refused. A refusal changes nothing. */
export class HopstoneError extends Error {
  constructor(code: string, message: string, offset?: number | null, refusal?: Refusal | null);
  /** The name of the library's `errc`, such as "must_capture". */
  readonly code: string;
  /** How many bytes of the text come before the fault, if the error is about text. */
  readonly offset: number | null;
  /** Null unless a move was refused. */
  readonly refusal: Refusal | null;
}

export interface GameOptions {
  /** A draughts FEN or a Halma position text to start from. */
  position?: string;
  players?: number;
  coloursEach?: number;
  /** Any other Halma seating, first mover first, such as "S+N,NE". */
  seats?: string;
  houseRules?: readonly HouseRule[];
  /** Halma: the turns, of all players together, after which the game ends. */
  turnLimit?: number;
  /** A position whose moves take more hops to find is "too_large". Play comes nowhere near the default, and 0 lifts it. */
  workLimit?: number;
  /** Under "no-blocking": a blocker is out at the latest on this move number, times the colours that a player has. */
  deadline?: number;
}

/** A drawing of `width` by `height`, from the top left, in which a square or the gap between two holes is one unit. */
export interface Board {
  lattice: "square" | "checkered" | "triangular";
  width: number;
  height: number;
  /** Each cell's name, such as "32" or "c3", and its centre. */
  cells: { name: string; x: number; y: number }[];
}

/** The board as one player sees it, in the units of `Board`. */
export interface BoardView extends Handle {
  /** Clockwise, in sixths of a circle on a triangular lattice and else in quarters. */
  readonly turns: number;
  readonly width: number;
  readonly height: number;
  centre(cell: Cell): { x: number; y: number };
  /** The cell under a pointer, if there is one. */
  cellNear(x: number, y: number): Cell | null;
  /** The view of the player opposite. */
  flipped(): BoardView;
}

export interface PictureOptions {
  /** The cells' names. True by default. */
  numbers?: boolean;
  /** The player who has the bottom side. */
  seat?: number;
  /** The board turned round, or round once more. */
  flipped?: boolean;
  /** Cells to point out. */
  marked?: readonly Cell[];
}

export interface Colour {
  /** What `Piece.colour` holds. */
  id: number;
  /** "White" or "Black", or the corner where a Halma colour is at home, such as "NE". */
  name: string;
  /** Empty in draughts, like `goal`. */
  home: Cell[];
  goal: Cell[];
}

export interface Player {
  name: string;
  colours: Colour[];
  /** Under the house rule "teams", and else null. */
  partner: number | null;
}

export interface Piece {
  player: number;
  colour: number;
  king: boolean;
}

export interface Route {
  /** The cells that the piece stands on, from its origin on. Empty for a pass. */
  path: Cell[];
  /** `jumped[i]` lies between `path[i]` and `path[i + 1]`. */
  jumped: Cell[];
}

export interface Move extends Route {
  /** Such as "32-28", "4x27x38x15" or "pass". No other move of the position has the same. */
  text: string;
  captured: Cell[];
  /** It makes a man a king. */
  crowns: boolean;
  /** The peg that stands on the last cell of the path goes to the first. */
  swaps: boolean;
}

/** What another game needs to `apply` an event. */
export interface SentEvent {
  /** How many events came before it. */
  index: number;
  /** To accept a draw is to join the offer. */
  kind: "move" | "resignation" | "agreed_draw" | "claimed_draw" | "timeout" | "absence" | "draw_offer" | "draw_refusal";
  /** Who did it; for an agreed or claimed draw, who was to move. */
  player: number;
  /** The move, with its whole route unless that is the usual one. Empty for what is no move. */
  text?: string;
}

/** An event with all that came of it, as plain data that JSON leaves as it is. */
export interface GameEvent extends Required<SentEvent> {
  /** The move number at the time. */
  number: number;
  /** Its path is the route that was entered. */
  move: Move | null;
  /** Who left the game: a player who gave up or was put out for blocking, and a partner. */
  left: number[];
  /** The holes from which their pegs came off, after the move if there was one. */
  cameOff: Cell[];
}

/** What the sender of a move believes. If either is wrong, the refusal is "out_of_turn" or "stale". */
export interface TurnClaim {
  /** Whose move it is. */
  player?: number;
  /** How many events the game has had. */
  after?: number;
}

export interface Outcome {
  /** The name of the library's `end_reason`, such as "no_pieces", "home", "no_progress" or "drawn_by_rule". */
  reason: string;
  /** The draw rule behind it, such as "repetition". */
  rule: string | null;
  /** Who has no piece or no move, crowned, got home, left last or claimed the draw. */
  player: number | null;
  /**
   * The turns of the limit, the rounds without progress, the plies that the draw rule counts, 3 for repetition, or the
   * blockers that counted as home.
   */
  count: number;
  /** Empty in a draw. */
  winners: number[];
  /** By player: 1 is first, and partners and ties share a rank. */
  ranks: number[];
}

export interface DrawCountdown {
  rule: string;
  /** The rule in a player's words. */
  description: string;
  /** Zero if the rule has fired or can be claimed. */
  pliesLeft: number;
}

/** A search ends at the first limit that it reaches. With none, and no level, it takes a second. */
export interface BotOptions {
  /** "search" by default. A text may have options too, as in "search:level=3". */
  bot?: BotName | `${BotName}:${string}`;
  /** From 1, which a child can beat, to 10. A level plays alike on every machine, unless `seconds` cuts it short. */
  level?: number;
  /** Plies in draughts, and turns of the bot's own in Halma. */
  depth?: number;
  nodes?: number;
  seconds?: number;
  /** Decides between moves that look equally good. Random by default. */
  seed?: number;
}

export interface Choice {
  move: Move;
  /** For the mover, in hundredths of a man or of a step. A win in n plies is 1000000 - n, and a loss is negative. */
  score: number;
  /** Zero if the move has no score. */
  depth: number;
  nodes: number;
  /** The moves that it expects after this one. */
  line: Move[];
}

export interface MoveReview {
  verdict: "sound" | "inaccuracy" | "mistake" | "blunder";
  /** "", "?!", "?" or "??". */
  mark: string;
  played: Choice;
  /** The same as `played` if no other move scores more. */
  best: Choice;
}

export interface PlayoutOptions {
  /** Up to `Number.MAX_SAFE_INTEGER`. It gives the same games as in C++, C and Python. Random by default. */
  seed?: number;
  /**
   * A game that has not ended after so many moves is cut short. It is at most 100,000. Without it, only a game that its
   * rules are not sure to end is, after 1,000.
   */
  maxPlies?: number;
}

/** Random games. A player's entry for a game is at `game * players + player`. */
export interface Playouts {
  /** As in `Outcome.ranks`. All zero for a game that was cut short. */
  ranks: Int8Array;
  /** 1 for each of `Outcome.winners`. */
  wins: Uint8Array;
  /** By game: the moves that it made. */
  plies: Int32Array;
}

/** It holds WebAssembly memory, which the garbage collector frees, but only between tasks. */
export interface Handle {
  /** Frees it at once, as a loop that makes very many should. The object is then of no further use. */
  dispose(): void;
}

/** A position with its history. Whatever it returns is a copy, which later moves leave alone. */
export class Game implements Handle {
  /** The name may have changes, as in "russian:board=10x8". */
  constructor(name: string, options?: GameOptions);

  readonly name: string;
  readonly family: GameInfo["family"];
  /** Those in force, the game's own included. */
  readonly houseRules: HouseRule[];
  readonly turnLimit: number | null;
  /** The one in force, as in `GameOptions`. */
  readonly deadline: number | null;
  readonly board: Board;
  readonly players: Player[];
  /** The present position, as text. */
  readonly position: string;
  readonly toMove: number;
  readonly moveNumber: number;
  /** The moves played since the start, by all players together. */
  readonly plies: number;
  /** Null until the game is over. */
  readonly outcome: Outcome | null;
  /** A line of English: "White to move", "Draw: agreed". */
  readonly status: string;
  /** The players whose side has neither left nor taken its place. */
  readonly contenders: number[];
  /** Who has offered a draw. An offer lapses when another player declines it, moves or leaves. */
  readonly drawOffers: number[];
  /** The moves and all else that has happened. */
  readonly eventCount: number;
  /** The rule that will draw the game first if nothing restarts its count. */
  readonly drawCountdown: DrawCountdown | null;
  /** The turns until the turn limit, if there is one. */
  readonly turnsLeft: number | null;
  /** That of the last move. Empty at the start and after a pass. */
  readonly lastRoute: Route;

  /** The cell of a name such as "32" or "c3". */
  cell(name: string): Cell;
  /** By cell. */
  pieces(): (Piece | null)[];
  /** Halma: the fewest single steps that would fill a player's goals. Zero in draughts. */
  distanceLeft(player: number): number;
  /** The turns that a player may still end while blocking. Null without "no-blocking", or without turns to come. */
  turnsToDeadline(player: number): number | null;
  /** A player's pegs that stand in a goal for which an opponent is waiting. */
  blocking(player: number): Cell[];
  /** Null unless the player has left the game. */
  whyLeft(player: number): "resignation" | "timeout" | "absence" | "blocking" | null;

  /** Empty once the game is over. */
  legalMoves(): Move[];
  /** Plays a move and keeps its route, or throws the reason why not. What was undone is forgotten. */
  play(move: Move | string, claim?: TurnClaim): Move;
  /** Throws as any move with this claim would. */
  checkTurn(claim: TurnClaim): void;
  /** Does what happened in another game of the same start and history. It is "stale" unless its index is `eventCount`. */
  apply(event: SentEvent): void;
  /** Begins to take a move click by click. Throws if the game is over. */
  beginMove(): MoveEntry;
  /** Asks a bot, and plays nothing. It blocks until the search ends. */
  chooseMove(options?: BotOptions): Move;
  /** The same move, with its score and line. */
  think(options?: BotOptions): Choice;
  /** Judges a move of `history()`, alike on every machine. It blocks, and throws if that event is no move. */
  reviewMove(index: number): MoveReview;

  resign(player: number): void;
  loseOnTime(player: number): void;
  loseByAbsence(player: number): void;
  /** In or out of turn. The game is drawn once all contenders have offered or accepted. */
  offerDraw(player: number): void;
  acceptDraw(player: number): void;
  declineDraw(player: number): void;
  agreeDraw(): void;
  claimDraw(): void;
  /** Takes back the last event, and says whether there was one. */
  undo(): boolean;
  redo(): boolean;
  /** Oldest first. */
  history(): GameEvent[];
  /** Those of `history()` from this index on. */
  eventsSince(first: number): GameEvent[];
  /** One that is done or undone. */
  eventAt(index: number): GameEvent;
  /** What `redo` would bring back, next first. */
  undone(): GameEvent[];
  /** The route of an event, done or undone, as it was entered. Empty for a pass and for what is no move. */
  routeAt(index: number): Route;
  /** The text of that move: its whole route, if that is not the usual one. */
  textAt(index: number): string;

  /**
   * Gives the game a clock, which runs for the player to move. Events keep it in step, and happen at the time of the last
   * `tick`. `copy` and `save` keep it.
   */
  startClock(control: Partial<TimeControl> | string, nowMs: number): void;
  /** Lets the time run on. Whoever's flag has fallen by then loses on time. Call it before each event. */
  tick(nowMs: number): void;
  /** A `tick`, after which the clock stands still. */
  pauseClock(nowMs: number): void;
  /** Runs it from `nowMs`, which may have a new origin, as after a restart. Nobody is charged for the time between. */
  resumeClock(nowMs: number): void;
  /** A copy of the game's clock, if it has one. */
  clock(): GameClock | null;
  /** Takes a copy of a clock as it stands, as for odds. With null the game has none. */
  setClock(clock: GameClock | null): void;

  /** The number of move sequences of exactly `depth` plies, from 0 to 100. */
  perft(depth: number): number;
  /** Plays `count` uniformly random games from here, under all the rules, and leaves this one as it is. */
  playouts(count: number, options?: PlayoutOptions): Playouts;
  /** The board as text. */
  diagram(options?: PictureOptions): string;
  /** The board and the last move as an SVG document. */
  svg(options?: PictureOptions): string;
  /** The board with a player's home at the bottom; on a Halma grid, at the bottom right. */
  viewFrom(player: number): BoardView;
  /** PDN or a Halma record, with these tags besides those that describe the game. */
  save(tags?: Record<string, string>): string;
  copy(): Game;
  dispose(): void;
}

/** A move being entered: first a piece, then each cell that it lands on. It plays nothing. */
export interface MoveEntry extends Handle {
  /** The pieces that have a legal move. */
  readonly movable: Cell[];
  /** The cells that take the move one click further. */
  readonly next: Cell[];
  /** Where the chosen piece can still end its move. */
  readonly destinations: Cell[];
  /** The clicks so far. */
  readonly path: Cell[];
  readonly jumped: Cell[];
  /** The move that the clicks make, or a forced pass. A Halma chain can be complete and still have a `next`. */
  readonly move: Move | null;

  /** Takes a cell of `next` or, until the piece has moved, another of `movable`. Otherwise it throws the reason. */
  click(cell: Cell): void;
  /** Goes to one of `destinations` at once. Throws "ambiguous_move" if several captures end there. */
  skipTo(cell: Cell): void;
  /** Takes back the last hop, or the choice of a piece, and says whether there was one. */
  back(): boolean;
  clear(): void;
}

/** Text, or the bytes of a file, which are UTF-8 unless the option `encoding` names another. */
export type RecordSource = string | Uint8Array | ArrayBuffer;

export interface RecordOptions {
  /** The name of the game to read records as, whatever their tags say. */
  game?: string;
  /** Of bytes that are not UTF-8: a name that `TextDecoder` knows, such as "windows-1252" or "utf-16". */
  encoding?: string;
  /** Refuse what the standard does not allow. */
  strict?: boolean;
  /** As in `GameOptions`. */
  workLimit?: number;
}

/** A fault of a record, or what was mended. A guess at which game it is has the code "unknown_game". */
export interface Diagnostic {
  code: string;
  line: number;
  message: string;
}

export interface LoadedGame {
  game: Game;
  /** What was mended or guessed. */
  warnings: Diagnostic[];
}

/** One game of a file. Its tags and comments are strangers' text: never use them as HTML. */
export interface GameRecord extends Handle {
  /** Its place in the file, and the line where it begins, both from 1. */
  readonly number: number;
  readonly line: number;
  /** This and `comments` throw if the record is not UTF-8. Its moves can be loaded all the same. */
  readonly tags: Record<string, string>;
  /** Those of the main line, each with the number of plies before it. */
  readonly comments: { ply: number; text: string }[];
  /** If its tags name no game: those that it may be, given the rest of its file. It may be empty. */
  readonly likelyGames: string[];
  /** The names of all games in which it is legal, whichever its tags name. */
  fittingGames(): string[];
  /** Plays the main line, or throws the fault with its game and line. A name overrides the tags and the options. */
  load(game?: string): LoadedGame;
  /** How it ended, or null. The reason is "stated" if only the Result tag tells of it. It throws as `load` does. */
  outcome(game?: string): { reason: Outcome["reason"] | "stated"; winners: number[] } | null;
  /** All of it, as the function `loadTree` gives it. */
  loadTree(game?: string): GameTree;
  /** Its text, whether or not it can be played. It throws if the record is not UTF-8, or was too large to read. */
  save(): string;
}

/** Reads a text that holds exactly one game. */
export function loadGame(source: RecordSource, options?: RecordOptions): LoadedGame;
/** Reads the games of a file one by one. A damaged game does not affect the next. */
export function readRecords(source: RecordSource, options?: RecordOptions): Generator<GameRecord, void>;

/** A copy of all that a tree holds about one node. Its comments may be strangers' text: never use them as HTML. */
export interface TreeNode {
  id: number;
  parent: number | null;
  /** The child that carries this line on. The other children begin variations. */
  next: number | null;
  children: number[];
  /** "start" is the root, and "setup" a position that replaces the present one. */
  kind: GameEvent["kind"] | "start" | "setup";
  /** Who moved or left, and else who was to move. */
  player: number;
  /** A move in the record's notation, with its route unless that is the usual one, or the position of a set-up. */
  text: string;
  /** As a record numbers a move: `midTurn` is for "12...". */
  number: number;
  midTurn: boolean;
  /** False from an illegal or damaged move on. Such a node is only text, and the cursor cannot go there. */
  isLegal: boolean;
  comment: string;
  commentBefore: string;
  /** Such as "!?". */
  mark: string;
  nags: number[];
  /** What the player's clock showed afterwards. */
  clockMs: number | null;
}

/**
 * A game with its variations, annotations and tags, and a cursor. A node's id stays the same through all edits.
 * As in a record, a draw rule ends no line.
 */
export class GameTree implements Handle {
  /** The id of the starting position. */
  static readonly root: number;
  /** The game's history is the main line, and the cursor is at its end. */
  constructor(game: Game, tags?: Record<string, string>);

  /** The first fault of a damaged record. */
  readonly loadError: Diagnostic | null;
  readonly loadWarnings: Diagnostic[];

  /** The number of nodes, with the root. */
  readonly size: number;
  node(id: number): TreeNode;
  /** The ids after the root. */
  mainLine(): number[];
  /** The position after a node, as text. */
  positionAt(id: number): string;
  routeAt(id: number): Route;

  readonly cursor: number;
  readonly position: string;
  /** Whether nothing can follow the cursor. */
  readonly isOver: boolean;
  legalMoves(): Move[];
  /** A copy of the game up to the cursor, from the last set-up on. */
  game(): Game;
  goTo(id: number): void;
  /** One node on in the cursor's line. It says whether there was one, as does `back`. */
  forward(): boolean;
  back(): boolean;
  toStart(): void;
  /** The end of the cursor's line. */
  toEnd(): void;

  /**
   * This and the next six go to the child that they describe, and return its id. A new one carries the line on if
   * nothing else does, and is else its last variation.
   */
  play(move: Move | string): number;
  /** All the moves of a text such as "1. 32-28 19-23", or none. */
  addLine(moves: string): number;
  resign(player: number): number;
  loseOnTime(player: number): number;
  loseByAbsence(player: number): number;
  /** Offers a draw, or joins an offer. */
  offerDraw(player: number): number;
  declineDraw(player: number): number;
  agreeDraw(): number;
  claimDraw(): number;

  /** Moves the variation in which a node lies one place up. */
  promote(id: number): void;
  /** Makes the main line pass through a node. */
  promoteToMain(id: number): void;
  /** Moves a node one place down among its siblings. */
  demote(id: number): void;
  /** Deletes a node and all that follows it. A cursor in there goes to its parent. */
  remove(id: number): void;

  /** An empty value removes an annotation or a tag. The root's comment is that on the game. */
  setComment(id: number, text: string): void;
  setCommentBefore(id: number, text: string): void;
  /** One or two of "!" and "?". */
  setMark(id: number, mark: string): void;
  /** Numeric annotation glyphs, from 0 to 255. */
  setNags(id: number, nags: readonly number[]): void;
  setClockMs(id: number, ms: number | null): void;

  /** Those that tell how the game ended follow the main line. */
  readonly tags: Record<string, string>;
  /** The name may be in any case. Empty if there is none. */
  tag(name: string): string;
  /** Refuses a tag that says what is played, such as FEN. */
  setTag(name: string, value: string): void;

  /** It has the same ids. */
  copy(): GameTree;
  dispose(): void;
}

/**
 * Reads a text that holds exactly one game, and puts the cursor at the root. A damaged one gives a `loadError`, and
 * keeps what cannot be played as nodes of text. It throws only if the record has no game or no start.
 */
export function loadTree(source: RecordSource, options?: RecordOptions): GameTree;
/** The text of a file, from which `loadTree` makes the same tree, but for its ids and its cursor. */
export function saveTree(tree: GameTree): string;

export interface TimeControl {
  baseMs: number;
  /** Added when a turn ends in time. */
  incrementMs: number;
  /** Free in each turn, and not saved up. */
  delayMs: number;
}

/** The most for any part of a time control, and for a player's time. */
export const maxClockMs: number;
/** Reads seconds as in "300", "300+2" or "300d5". */
export function parseTimeControl(text: string): TimeControl;
export function timeControlText(control: Partial<TimeControl>): string;
/** The clock whose text, or value in JSON, this is. */
export function parseClock(text: string): GameClock;

/**
 * The players' clocks. It reads no time: `nowMs` is a whole number of milliseconds from any origin, such as
 * `Math.floor(performance.now())`, and may not go back. A game runs its own: see `Game.startClock`.
 */
export class GameClock implements Handle {
  /** All clocks are stopped. There are two players by default. */
  constructor(control: Partial<TimeControl> | string, players?: number);

  readonly control: TimeControl;
  readonly players: number;
  /** Whose turn it is, even in a pause. Null before the start. */
  readonly turn: number | null;
  readonly isRunning: boolean;
  /** When the running clock's flag falls, to set a timer by. */
  readonly flagFallsAtMs: number | null;
  readonly changedAtMs: number;

  /** Runs this player's clock. If the turn is theirs it goes on, and else the other's ends without an increment. */
  start(player: number, nowMs: number): void;
  /** Ends a turn with its increment, and begins that of `next`. Throws "game_over" if the flag has fallen. */
  press(next: number, nowMs: number): void;
  pause(nowMs: number): void;
  setRemainingMs(player: number, ms: number, nowMs: number): void;

  /** Never below zero. */
  remainingMs(player: number, nowMs: number): number;
  delayLeftMs(nowMs: number): number;
  /** The player whose turn it is, if they have neither time nor delay left. */
  flagged(nowMs: number): number | null;

  /** All that it knows, for `parseClock`. */
  toString(): string;
  toJSON(): string;
  copy(): GameClock;
  dispose(): void;
}
