// Joins the page's parts, and starts the first game.

import { Game } from "../module/index.js";
import { annotate } from "./annotate.js";
import { button, byId, focusWithin, part } from "./dom.js";
import { draw, resign } from "./endings.js";
import { language, speak, words } from "./language.js";
import { linked } from "./links.js";
import { notify, warn } from "./notice.js";
import { listGames, openFile } from "./open-file.js";
import { unpack } from "./packing.js";
import { paints } from "./pieces.js";
import { showRecent } from "./recent.js";
import { review } from "./review.js";
import { keeper, redraw, save, sitDown, table } from "./room.js";
import { showRules } from "./rules.js";
import { firstGame, setUp } from "./set-up.js";
import { share } from "./share.js";
import { newSitting, studyIfFinished } from "./sitting.js";
import { forget, gameOfRelease1, lastGame, recentGames, storedGame } from "./storage.js";
import { explain } from "./words.js";

/** A game that has just been reloaded is still being played, even if it is over. @param {string} key */
async function resume(key, isReload = false) {
  try {
    const sitting = unpack(storedGame(key) ?? {});
    await sitDown(isReload ? sitting : studyIfFinished(sitting), { key });
  } catch (error) {
    if (!table) await sitDown(newSitting(new Game(firstGame)));
    notify(words.cannotResume(explain(error)));
  }
}

async function resumeLast() {
  const { key, isReload } = lastGame();
  await (key ? resume(key, isReload) : sitDown(newSitting(new Game(firstGame))));
}

const clearAddress = () => history.replaceState(null, "", location.pathname);

async function followLink() {
  try {
    const link = await linked(location);
    if (!link) return;
    if (!(await sitDown(studyIfFinished(link.sitting)))) return clearAddress();
    // A reload should go on with the game, not start it again.
    if (!keeper.fault) clearAddress();
    const others = recentGames().filter(({ key }) => key !== keeper.key);
    for (const { key, stored } of others) if (stored.blank) forget(key);
    if (others.some(({ stored }) => !stored.blank)) table.tell(words.putAway);
    warn(link.ignored.map(words.ignoredPart));
  } catch (error) {
    clearAddress();
    if (!table) await resumeLast();
    notify(words.cannotFollow(explain(error)));
  }
}

/** It becomes a recent game like any other. */
async function adoptGameOfRelease1() {
  const { key, stored } = gameOfRelease1();
  if (!stored) return;
  try {
    await sitDown(unpack(stored));
    if (!keeper.fault) forget(key);
  } catch (error) {
    await resumeLast();
    notify(words.cannotResume(explain(error)));
  }
}

async function start() {
  await adoptGameOfRelease1();
  await followLink();
  if (!table) await resumeLast();
}

const fileInput = byId("file", HTMLInputElement);
const typedMove = byId("typed-move", HTMLInputElement);
const bottom = byId("bottom", HTMLSelectElement);
const languageChoice = byId("language", HTMLSelectElement);

speak(language);
languageChoice.value = language;
document.body.append(paints());
await start();
document.body.inert = false;

const actions = {
  "new-game": () => setUp(sitDown),
  open: () => fileInput.click(),
  recent: () => showRecent(resume),
  save,
  share: () => share(table),
  "show-rules": () => showRules(table),
  back: () => table.hand.back(),
  "end-move": () => table.hand.endMove(),
  pause: () => table.togglePause(),
  review: () => review(table),
  first: () => table.goToDepth(0),
  undo: () => table.step(-1),
  redo: () => table.step(1),
  last: () => table.goToDepth(table.line.length - 1),
  flip: () => table.look({ flipped: !table.sitting.flipped }),
  numbers: () => table.look({ numbers: !table.sitting.numbers }),
  annotate: () => annotate(table),
  draw: () => draw(table),
  resign: () => resign(table),
};
for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);

// These two vanish once they are used, and would take the keyboard's focus with them.
for (const id of ["back", "end-move"]) {
  button(id).addEventListener("click", () => button(id).hidden && focusWithin("board"));
}
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
part("menu").addEventListener(
  "click",
  ({ target }) => target instanceof HTMLButtonElement && part("menu").togglePopover(false),
);

bottom.addEventListener("change", () =>
  table.look({
    bottom: bottom.value === "mover" || bottom.value === "south" ? bottom.value : Number(bottom.value),
    flipped: false,
  }),
);
languageChoice.addEventListener("change", () => {
  speak(languageChoice.value, true);
  redraw();
  listGames();
});
part("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typedMove.value.trim() !== "" && table.type(typedMove.value)) typedMove.value = "";
});
part("board").addEventListener("keydown", ({ key }) => {
  if (key === "Escape" || key === "Backspace") table.hand.back();
});
part("moves").addEventListener("keydown", (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const aside = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if ((!way && !aside) || event.altKey) return;
  event.preventDefault();
  if (way) table.goToDepth(table.depth + way);
  if (aside) {
    // In the order of the list, so that the variations can be reached.
    const moves = [...part("moves").querySelectorAll("button")];
    moves[moves.findIndex(({ ariaCurrent }) => ariaCurrent === "true") + aside]?.click();
  }
  focusWithin("moves");
});
fileInput.addEventListener("change", () => {
  openFile(fileInput.files?.[0]);
  fileInput.value = "";
});
addEventListener("hashchange", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  followLink();
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  // An open dialog is about the game on the board.
  if (!document.querySelector("dialog[open]")) openFile(event.dataTransfer.files[0]);
});
