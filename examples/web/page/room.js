// The one game that is on the board. It is kept as it changes, and no other replaces it unannounced.

/** @import { GameFile } from "./files.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Summary } from "./storage.js" */

import { confirm } from "./ask.js";
import { byId, part, setText } from "./dom.js";
import { download } from "./files.js";
import { words } from "./language.js";
import { notify } from "./notice.js";
import { pack, recordOf } from "./packing.js";
import { Panel, nameOf } from "./panel.js";
import { winnersOf } from "./results.js";
import { dispose } from "./sitting.js";
import { Keeper } from "./storage.js";
import { Table } from "./table.js";
import { diagnosticText, explain } from "./words.js";

/** A game's place in a file. @typedef {{file: GameFile, index: number}} Place */

/** @type {Table} */
export let table;
/** @type {Keeper} */
export let keeper;
/** @type {Panel} */
let panel;
/** @type {Place | undefined} */
let place;
let keptVersion = -1;
/** The edition of the tree that a file holds, if any. */
let filedEdition = -1;

const wouldBeLost = () => keeper.fault !== null && !table.sitting.blank && filedEdition !== table.edition;

/** @returns {Summary} */
function summary() {
  const { game, tree } = table;
  const names = game.players.map((_, player) => nameOf(table, player)).filter(Boolean);
  const moves = tree
    .mainLine()
    .map((id) => tree.node(id))
    .filter(({ kind }) => kind === "move");
  return {
    game: game.name,
    names: names.join(" – ").slice(0, 200),
    plies: moves.length,
    last: moves.at(-1)?.text,
    winners: winnersOf(tree.tags),
  };
}

/** What another tab has done to the game. It may tidy away one in which nothing has happened. */
function elsewhere() {
  const deed = keeper.elsewhere;
  return deed === "deleted" && table.sitting.blank ? null : deed;
}

export function keep() {
  keptVersion = table.version;
  keeper.keep(() => pack(table.sitting), summary);
  if (table.edition > 0) place?.file.noteEdit(place.index, keeper);
  const trouble = keeper.fault ?? elsewhere();
  setText("storage-fault", trouble ? words.storage[trouble] : "");
}

/** The game or, while its file of several games is open, all of those. */
export function save() {
  const { name, family } = table.game;
  const file = place?.file;
  try {
    if (file && file.size > 1) download(file.name, file.text());
    else download(`${name.split(":")[0]}.${family === "halma" ? "halma" : "pdn"}`, recordOf(table.sitting));
    filedEdition = table.edition;
  } catch (error) {
    notify(words.cannotSave(explain(error)));
  }
}

/** After a change of language. */
export function redraw() {
  panel = new Panel(table);
  table.hush();
  table.hand.show();
  keep();
}

/**
 * Puts a game on the board, and says whether the person let it.
 * @param {Sitting} sitting @param {{key?: string, from?: Place}} origin its key in storage, and its place in a file
 */
export async function sitDown(sitting, { key, from } = {}) {
  const packed = pack(sitting);
  let isPutAway = false;
  if (table) {
    keep();
    const question = { title: words.replaceGame, text: words.replaceGameWhy, action: words.replace };
    if (wouldBeLost() && !(await confirm(question))) {
      dispose(sitting);
      return false;
    }
    // The open file still has the game that leaves, so one that was only looked at need not be kept.
    const isBrowsing = from !== undefined && from.file === place?.file;
    if (table.sitting.blank || (isBrowsing && keeper.isNew && table.edition === 0)) keeper.discard();
    else isPutAway = !isBrowsing && !keeper.fault && !keeper.elsewhere;
    table.close();
  }

  const { loadError } = sitting.tree;
  // Only a file has lines that the person can look up.
  notify(loadError ? words.damaged(diagnosticText(from ? loadError : { ...loadError, line: 0 })) : "");
  byId("typed-move", HTMLInputElement).value = "";
  const formerKey = keeper?.key;
  keeper = new Keeper(packed, key);
  place = from;
  filedEdition = from && !key ? 0 : -1;
  keptVersion = 0;
  table = new Table(sitting, part("board"), () => {
    panel.update();
    if (keptVersion !== table.version) keep();
  });
  panel = new Panel(table);
  table.begin();
  if (isPutAway && keeper.key !== formerKey) table.tell(words.putAway);
  return true;
}

setInterval(() => table?.sitting.clock && panel.tick(), 100);
// Neither the computer nor a flag may go on with a game that is no longer this tab's.
addEventListener("storage", () => {
  if (!table || !elsewhere()) return;
  if (!table.sitting.paused) table.togglePause();
  keep();
});
// A running clock changes all the time, and is kept when the page goes out of sight.
addEventListener("pagehide", () => table?.sitting.clock && keep());
document.addEventListener("visibilitychange", () => table?.sitting.clock && keep());
addEventListener("beforeunload", (event) => table && wouldBeLost() && event.preventDefault());
