// Reading PDN and Halma records.

/** @import * as api from "./hopstone.js" */
/** @import * as native from "./engine.js" */

import { bytes, count, text, withDefaults } from "./arguments.js";
import { Game } from "./game.js";
import { Handle, defaultWorkLimit, engine, nativeOf, unwrap } from "./native.js";
import { GameTree } from "./tree.js";

/** @param {api.RecordOptions} options */
function recordOptions(options) {
  const chosen = withDefaults(options, { game: "", encoding: "", strict: false, workLimit: defaultWorkLimit });
  const workLimit = count("workLimit", chosen.workLimit);
  const encoding = text("encoding", chosen.encoding);
  return { game: text("game", chosen.game), encoding, strict: Boolean(chosen.strict), workLimit };
}

/** @param {native.Loaded} answer */
function loaded(answer) {
  const { game, warnings } = unwrap(answer);
  return { game: new Game(game), warnings };
}

/** @extends {Handle<native.GameRecord>} @implements {api.GameRecord} */
class GameRecord extends Handle {
  #options;

  /** @param {native.GameRecord} record @param {Required<api.RecordOptions>} options */
  constructor(record, options) {
    super(record);
    this.#options = options;
  }

  get number() {
    return nativeOf(this).number();
  }
  get line() {
    return nativeOf(this).line();
  }
  get comments() {
    return unwrap(nativeOf(this).comments());
  }
  get likelyGames() {
    return nativeOf(this).likelyGames();
  }
  get tags() {
    return Object.fromEntries(unwrap(nativeOf(this).tags()));
  }

  load(game = this.#options.game) {
    return loaded(nativeOf(this).load(text("game", game), this.#options.strict, this.#options.workLimit));
  }
  loadTree(game = this.#options.game) {
    return new GameTree(unwrap(engine.treeOfRecord(nativeOf(this), text("game", game))));
  }
  outcome(game = this.#options.game) {
    return unwrap(nativeOf(this).outcome(text("game", game)));
  }
  save() {
    return unwrap(nativeOf(this).save());
  }
  fittingGames() {
    return nativeOf(this).fittingGames();
  }
}

/** @param {api.RecordSource} source @param {api.RecordOptions} options */
export function loadGame(source, options = {}) {
  const { game, encoding, strict, workLimit } = recordOptions(options);
  return loaded(engine.load(bytes(source, encoding), game, strict, workLimit));
}

/** @param {api.RecordSource} source @param {api.RecordOptions} options */
export function loadTree(source, options = {}) {
  const { game, encoding, strict, workLimit } = recordOptions(options);
  return new GameTree(unwrap(engine.treeOfText(bytes(source, encoding), game, strict, workLimit)));
}

/** @param {api.RecordSource} source @param {api.RecordOptions} options @returns {Generator<api.GameRecord, void>} */
export function* readRecords(source, options = {}) {
  const chosen = recordOptions(options);
  const reader = new Handle(engine.read(bytes(source, chosen.encoding), chosen.strict, chosen.workLimit));
  try {
    for (let record; (record = nativeOf(reader).next());) yield new GameRecord(record, chosen);
  } finally {
    reader.dispose();
  }
}
