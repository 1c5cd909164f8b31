// What was wrong with a file or a link. It stays until it is closed, or another game is opened.

import { button, html, part, setText } from "./dom.js";
import { words } from "./language.js";
import { capitalised } from "./words.js";

/** Adds warnings to the notice. @param {string[]} warnings */
export function warn(warnings) {
  part("notice").hidden = !part("notice-fault").textContent && warnings.length === 0;
  part("warnings").hidden = warnings.length === 0;
  part("warnings").toggleAttribute("open", warnings.length === 1);
  setText("warning-count", words.warnings(warnings.length));
  part("warning-list").replaceChildren(...warnings.map((text) => html("li", {}, [capitalised(text)])));
}

/** Begins a new notice. Without a fault, it is out of sight. */
export function notify(fault = "") {
  setText("notice-fault", capitalised(fault));
  warn([]);
}

button("close-notice").addEventListener("click", () => notify());
