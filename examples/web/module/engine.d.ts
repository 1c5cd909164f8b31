// What Emscripten makes of ../engine. Only this module uses it.

import type * as api from "./hopstone.js";

export type Answer<T> = { value: T } | { error: Pick<api.HopstoneError, "code" | "message" | "offset" | "refusal"> };

export interface Native {
  delete(): void;
}

/** Embind offers as methods what the module offers as properties. */
type Readers<T, Names extends keyof T> = { [Name in Names]: () => T[Name] };

/** Where the module throws, the engine answers. */
type Answering<T, Names extends keyof T> = {
  [Name in Names]: T[Name] extends (...given: infer Given) => infer Value ? (...given: Given) => Answer<Value> : never;
};

type Tags = [string, string][];
export type PictureOptions = Required<Omit<api.PictureOptions, "seat">> & api.PictureOptions;

export interface Game
  extends
    Native,
    Readers<api.Game, "name" | "family" | "houseRules" | "turnLimit" | "deadline" | "board" | "players">,
    Readers<api.Game, "position" | "toMove" | "moveNumber" | "plies" | "lastRoute" | "eventCount" | "drawOffers">,
    Readers<api.Game, "outcome" | "status" | "contenders" | "drawCountdown" | "turnsLeft">,
    Pick<api.Game, "pieces" | "legalMoves" | "undo" | "redo" | "eventsSince" | "undone">,
    Answering<api.Game, "cell" | "distanceLeft" | "turnsToDeadline" | "blocking" | "whyLeft" | "routeAt" | "textAt">,
    Answering<api.Game, "eventAt" | "checkTurn" | "offerDraw" | "acceptDraw" | "declineDraw">,
    Answering<api.Game, "startClock" | "tick" | "pauseClock" | "resumeClock">,
    Answering<api.Game, "resign" | "loseOnTime" | "loseByAbsence" | "agreeDraw" | "claimDraw" | "perft"> {
  play(text: string, path: api.Cell[], claim: api.TurnClaim): Answer<api.Move>;
  apply(index: number, kind: string, player: number, text: string): Answer<void>;
  clock(): GameClock | null;
  setClock(clock: GameClock | null): Answer<void>;
  copy(): Game;
}

export interface BoardView
  extends
    Native,
    Readers<api.BoardView, "turns" | "width" | "height">,
    Pick<api.BoardView, "cellNear">,
    Answering<api.BoardView, "centre"> {
  flipped(): BoardView;
}

export interface GameTree
  extends
    Native,
    Readers<api.GameTree, "loadError" | "loadWarnings" | "size" | "cursor" | "position" | "isOver">,
    Pick<api.GameTree, "mainLine" | "legalMoves" | "forward" | "back" | "toStart" | "toEnd" | "tag">,
    Answering<api.GameTree, "node" | "positionAt" | "routeAt" | "goTo" | "promote" | "promoteToMain" | "demote">,
    Answering<api.GameTree, "offerDraw" | "declineDraw">,
    Answering<api.GameTree, "remove" | "addLine" | "resign" | "loseOnTime" | "loseByAbsence" | "agreeDraw">,
    Answering<
      api.GameTree,
      "claimDraw" | "setComment" | "setCommentBefore" | "setMark" | "setNags" | "setClockMs" | "setTag"
    > {
  play(text: string, path: api.Cell[]): Answer<number>;
  tags(): Tags;
  game(): Answer<Game>;
  save(): Answer<string>;
  copy(): GameTree;
}

export interface GameClock
  extends
    Native,
    Readers<api.GameClock, "control" | "players" | "turn" | "isRunning" | "flagFallsAtMs" | "changedAtMs">,
    Pick<api.GameClock, "delayLeftMs" | "flagged">,
    Answering<api.GameClock, "start" | "press" | "pause" | "setRemainingMs" | "remainingMs"> {
  text(): string;
  copy(): GameClock;
}

export interface MoveEntry
  extends
    Native,
    Readers<api.MoveEntry, "movable" | "next" | "destinations" | "path" | "jumped" | "move">,
    Pick<api.MoveEntry, "back" | "clear"> {
  click(cell: api.Cell): Answer<void>;
  skipTo(cell: api.Cell): Answer<void>;
}

export type Loaded = Answer<{ game: Game; warnings: api.LoadedGame["warnings"] }>;

export interface GameRecord
  extends Native, Readers<api.GameRecord, "number" | "line" | "likelyGames">, Pick<api.GameRecord, "fittingGames"> {
  tags(): Answer<Tags>;
  save(): Answer<string>;
  comments(): Answer<api.GameRecord["comments"]>;
  outcome(game: string): Answer<ReturnType<api.GameRecord["outcome"]>>;
  load(game: string, strict: boolean, workLimit: number): Loaded;
}

export interface Engine {
  // JavaScript makes none of these, and only asks what an object is.
  Game: abstract new () => Game;
  GameTree: abstract new () => GameTree;
  GameClock: abstract new () => GameClock;

  variants(): api.GameInfo[];
  ruleOptions(name: string): Answer<api.RuleOption[]>;
  houseRules(): api.HouseRule[];
  bots(): api.BotName[];
  defaultWorkLimit(): number;
  start(name: string, options: Required<Omit<api.GameOptions, "position">> & api.GameOptions): Answer<Game>;
  beginEntry(game: Game): Answer<MoveEntry>;
  think(game: Game, options: api.BotOptions): Answer<api.Choice>;
  reviewMove(game: Game, index: number): Answer<api.MoveReview>;
  playouts(game: Game, first: number, count: number, seed: number, maxPlies: number): api.Playouts;
  vectorPath(): typeof api.vectorPath;
  save(game: Game, tags: Tags): string;
  load(bytes: Uint8Array, game: string, strict: boolean, workLimit: number): Loaded;
  read(bytes: Uint8Array, strict: boolean, workLimit: number): Native & { next(): GameRecord | null };
  viewFrom(game: Game, player: number): Answer<BoardView>;
  diagram(game: Game, options: PictureOptions): Answer<string>;
  svg(game: Game, options: PictureOptions): Answer<string>;
  treeOf(game: Game, tags: Tags): Answer<GameTree>;
  treeOfText(bytes: Uint8Array, game: string, strict: boolean, workLimit: number): Answer<GameTree>;
  treeOfRecord(record: GameRecord, game: string): Answer<GameTree>;
  maxClockMs(): number;
  parseTimeControl(text: string): Answer<api.TimeControl>;
  timeControlText(control: api.TimeControl): Answer<string>;
  makeClock(control: api.TimeControl, players: number): Answer<GameClock>;
  parseClock(text: string): Answer<GameClock>;
}

export default function createEngine(): Promise<Engine>;
