// The dialog of the games that the browser keeps.

/** @import { Stored } from "./storage.js" */

import { confirm } from "./ask.js";
import { byId, html, part } from "./dom.js";
import { language, words } from "./language.js";
import { verdictOf } from "./results.js";
import { keep, keeper } from "./room.js";
import { levelOf, seatNamed } from "./seats.js";
import { forget, recentGames } from "./storage.js";
import { titleOf } from "./words.js";

const dialog = byId("recent-games", HTMLDialogElement);

/** @type {(key: string) => void} */
let onOpen;

/** Who plays, and how far the game has come. @param {Stored} stored */
function factsOf({ seats, names, plies, last, winners }) {
  const levels = Array.from(seats ?? [], (name) => levelOf(seatNamed(name) ?? "person"));
  const computers = [...new Set(levels.filter(Boolean))].sort((a, b) => a - b);
  return [
    names && computers.length === 0 ? "" : words.seated(levels.length, computers),
    words.plies(plies),
    last && last !== "pass" ? words.lastMove(last) : "",
    Array.isArray(winners) ? verdictOf(winners) : "",
  ];
}

function fill() {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "medium" });
  const rows = recentGames().map(({ key, stored }) => {
    const isPresent = key === keeper.key && !keeper.elsewhere;
    const title = [titleOf(stored.game), stored.names].filter(Boolean).join(" · ");
    const when = isPresent ? words.onTheBoard : dates.format(stored.time);
    const facts = [...factsOf(stored), when].filter(Boolean).join(" · ");
    const open = html("button", { type: "button" }, [html("strong", {}, [title]), html("small", {}, [facts])]);
    open.addEventListener("click", () => {
      dialog.close();
      if (!isPresent) onOpen(key);
    });
    const remove = html("button", { type: "button", class: "quiet" }, [words.delete]);
    remove.addEventListener("click", async () => {
      if (!(await confirm({ title: words.deleteGame, text: `${title} · ${facts}`, action: words.delete }))) return;
      forget(key);
      // There may be room for the game on the board now.
      keep();
      fill();
    });
    return html("li", {}, isPresent ? [open] : [open, remove]);
  });
  part("recent-list").replaceChildren(...(rows.length > 0 ? rows : [html("li", {}, [words.noRecent])]));
}

/** @param {(key: string) => void} open */
export function showRecent(open) {
  onOpen = open;
  fill();
  dialog.showModal();
}

addEventListener("storage", () => dialog.open && fill());
