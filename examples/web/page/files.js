// Games that come from files, and go to them.

/** @import * as api from "../module/hopstone.js" */
/** @import { Keeper } from "./storage.js" */

import { HopstoneError, games, readRecords } from "../module/index.js";
import { choose } from "./ask.js";
import { html } from "./dom.js";
import { textOf } from "./encodings.js";
import { words } from "./language.js";
import { headOf, resultText } from "./results.js";
import { checkSize } from "./sitting.js";
import { titleOf } from "./words.js";

const most = { megabytes: 32, games: 50_000 };
const usualTags = /^(event|white|black|result|fen|gametype|variant)$/i;

/** @param {api.GameRecord} record @param {string} [name] */
function treeOrError(record, name) {
  try {
    return record.loadTree(name);
  } catch (error) {
    if (error instanceof HopstoneError) return error;
    throw error;
  }
}

/** The games in which a record is legal or, if it is damaged, gets furthest. @param {api.GameRecord} record */
function candidatesFor(record) {
  const fitting = record.fittingGames();
  if (fitting.length > 0) return fitting;
  const sizes = games.map(({ name }) => {
    const tree = treeOrError(record, name);
    if (tree instanceof HopstoneError) return 0;
    const size = 1 + tree.mainLine().length;
    tree.dispose();
    return size;
  });
  const furthest = Math.max(2, ...sizes);
  return games.filter((_, i) => sizes[i] === furthest).map(({ name }) => name);
}

/** A lenient reader finds "records" in any bytes. A real one has a usual tag, or a move. @param {api.GameRecord} record */
function isGame(record) {
  if (Object.keys(record.tags).some((name) => usualTags.test(name))) return true;
  const tree = treeOrError(record);
  if (tree instanceof HopstoneError) return tree.code === "unknown_game";
  const hasMoves = tree.mainLine().length > 0;
  tree.dispose();
  return hasMoves;
}

/** An open file, with all of its games. */
export class GameFile {
  /** @type {api.GameRecord[]} */
  #records = [];
  /** The answer to "Which game is this?", which holds for the file's other doubtful records too. */
  answer = "";
  /** The games that have been edited, by index. @type {Map<number, Keeper>} */
  #edits = new Map();

  /** Null if the person, asked for its encoding, cancels. It throws if it cannot be used. @param {File} file */
  static async open(file) {
    if (file.size > most.megabytes * 2 ** 20) throw new Error(words.fileTooLarge(most.megabytes));
    const text = await textOf(await file.arrayBuffer());
    if (text === null) return null;
    const opened = new GameFile(file.name);
    try {
      for (const record of readRecords(text)) {
        if (opened.#records.push(record) > most.games) throw new Error(words.tooManyGames(most.games));
      }
      if (!opened.#records.slice(0, 20).some(isGame)) throw new Error(words.noGame);
      return opened;
    } catch (error) {
      opened.close();
      throw error;
    }
  }

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** How many games it has, which is none once it is closed. */
  get size() {
    return this.#records.length;
  }

  summaries() {
    /** Thousands of games have only a few kinds of result, so one of each kind is loaded. @type {Map<string, string>} */
    const results = new Map();
    return this.#records.map((record) => {
      const { number, tags, likelyGames } = record;
      const kind = headOf(tags) + likelyGames;
      const result = results.get(kind) ?? this.#resultOf(record);
      results.set(kind, result);
      const pairing = [tags.White, tags.Black, tags.Player1, tags.Player2].filter(Boolean).join(" – ");
      return `${number}. ${[pairing, result, tags.Event, tags.Date].filter(Boolean).join(" · ").slice(0, 200)}`;
    });
  }

  /** @param {number} index @param {Keeper} keeper of the edited game */
  noteEdit(index, keeper) {
    this.#edits.set(index, keeper);
  }

  /** @param {number} index */
  editAt(index) {
    return this.#edits.get(index);
  }

  /** All of its games, with the edits. */
  text() {
    return this.#records.map((record, index) => this.editAt(index)?.game.record ?? record.save()).join("\n");
  }

  /** Null if the person, asked which game it is, cancels. It throws if the record has no start. @param {number} index */
  async treeAt(index) {
    const record = this.#records[index];
    let tree = treeOrError(record);
    const notes = tree instanceof HopstoneError ? [tree] : tree.loadWarnings;
    const candidates = notes.some(({ code }) => code === "unknown_game") ? candidatesFor(record) : [];
    if (candidates.length > (tree instanceof HopstoneError ? 0 : 1)) {
      const name = candidates.includes(this.answer) ? this.answer : await this.#ask(candidates, tree);
      if (!(tree instanceof HopstoneError)) tree.dispose();
      if (name === null) return null;
      tree = record.loadTree((this.answer = name));
    }
    if (tree instanceof HopstoneError) throw tree;
    checkSize(tree);
    return tree;
  }

  close() {
    for (const record of this.#records.splice(0)) record.dispose();
  }

  /** Its moves and the rest of the file may decide whose score comes first. @param {api.GameRecord} record */
  #resultOf(record) {
    const tree = treeOrError(record, record.likelyGames.includes(this.answer) ? this.answer : undefined);
    if (tree instanceof HopstoneError) return tree.code === "unknown_game" ? "" : resultText(record.tags);
    const { tags } = tree;
    tree.dispose();
    return resultText(tags);
  }

  /** @param {string[]} candidates @param {api.GameTree | HopstoneError} guess */
  #ask(candidates, guess) {
    const game = guess instanceof HopstoneError ? null : guess.game();
    const likeliest = game?.name;
    game?.dispose();
    const options = candidates.map((value) => ({ value, label: titleOf(value) }));
    return choose({ title: words.whichGame, text: words.whichGameWhy, action: words.open }, options, likeliest);
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
