// The file that is open, whose list of games stays beside the board.

/** @import { GameTree } from "../module/hopstone.js" */

import { button, byId, html, part, setText } from "./dom.js";
import { GameFile } from "./files.js";
import { words } from "./language.js";
import { notify, warn } from "./notice.js";
import { sittingOfFile, unpack } from "./packing.js";
import { sitDown, table } from "./room.js";
import { sittingAt } from "./sitting.js";
import { diagnosticText, explain } from "./words.js";

const list = byId("record-choice", HTMLSelectElement);

/** @type {GameFile | null} */
let file = null;

/** @param {number} index */
function point(index) {
  list.selectedIndex = index;
  list.dataset.index = String(index);
  button("previous-game").disabled = index <= 0;
  button("next-game").disabled = index >= list.length - 1;
}

/** Seats or a clock that make no sense are one more warning, and the moves open all the same. @param {GameTree} tree */
function seated(tree) {
  const warnings = tree.loadWarnings.map(diagnosticText);
  try {
    return { sitting: sittingOfFile(tree), warnings };
  } catch (error) {
    tree.setTag("ClockState", "");
    return { sitting: sittingAt(tree), warnings: [...warnings, words.noSeatsOrClock(explain(error))] };
  }
}

/** Says whether the person went through with it. @param {GameFile} source @param {number} index */
async function take(source, index) {
  const from = { file: source, index };
  try {
    const edited = source.editAt(index);
    if (edited) return await sitDown(unpack(edited.game), { key: edited.key, from });
    const tree = await source.treeAt(index);
    if (!tree) return false;
    const { sitting, warnings } = seated(tree);
    if (!(await sitDown(sitting, { from }))) return false;
    warn(warnings);
    if (source !== file) table.tell(words.opened(source.name));
  } catch (error) {
    notify(words.cannotOpen(source.name, explain(error)));
  }
  return true;
}

/** @param {number} index */
async function turnTo(index) {
  if (!file) return;
  const { answer } = file;
  point((await take(file, index)) ? index : Number(list.dataset.index));
  // Who has won depends on which game it is.
  if (file?.answer !== answer) listGames();
}

function closeFile() {
  file?.close();
  file = null;
  part("file-games").hidden = true;
  list.replaceChildren();
}

/** Also after a change of language. */
export function listGames() {
  if (!file) return;
  const index = Math.max(list.selectedIndex, 0);
  list.replaceChildren();
  for (const summary of file.summaries()) list.append(html("option", {}, [summary]));
  setText("file-name", `${file.name} (${file.size})`);
  part("file-games").hidden = file.size < 2;
  point(index);
}

/** @param {File | undefined} chosen */
export async function openFile(chosen) {
  if (!chosen) return;
  let opened;
  try {
    opened = await GameFile.open(chosen);
  } catch (error) {
    return notify(words.cannotOpen(chosen.name, explain(error)));
  }
  if (!opened) return;
  if (!(await take(opened, 0))) return opened.close();
  closeFile();
  file = opened;
  listGames();
}

list.addEventListener("change", () => turnTo(list.selectedIndex));
button("previous-game").addEventListener("click", () => turnTo(list.selectedIndex - 1));
button("next-game").addEventListener("click", () => turnTo(list.selectedIndex + 1));
button("close-file").addEventListener("click", closeFile);
