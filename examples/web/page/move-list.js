// The tree as a record shows it: the main line in columns, and variations as indented text.

/** @import { TreeNode } from "../module/hopstone.js" */
/** @import { Table } from "./table.js" */

import { GameTree } from "../module/index.js";
import { html, part } from "./dom.js";
import { words } from "./language.js";
import { swatchOf } from "./pieces.js";
import { sideName } from "./words.js";

/** The glyphs from 1 on that judge a move. */
export const marks = ["!", "?", "!!", "??", "!?", "?!"];
/** @type {Record<number, string>} */
const otherGlyphs = { 7: "□", 10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓", 18: "+−", 19: "−+" };

/** @param {TreeNode} node */
export function nodeText({ kind, text, mark, nags, isLegal }) {
  const glyphs = nags.map((nag) => marks[nag - 1] ?? ` ${otherGlyphs[nag] ?? `$${nag}`}`);
  const said = !isLegal ? text : (words.events[kind === "move" && text === "pass" ? text : kind] ?? text);
  return said + mark + glyphs.join("");
}

/** Firefox would not break a route at a dash between digits, and so would break it inside a number. @param {string} text */
const breakable = (text) => text.split(/(?<=\d[-x:])/).flatMap((hop) => [hop, html("wbr")]);

/** Without the commands of other programs, such as [%eval 0.3]. @param {string} text */
function remark(text) {
  const prose = text.replace(/\[%[^[\]]*\]/g, "").trim();
  return prose ? [html("span", { class: "comment" }, [prose]), " "] : [];
}

export class MoveList {
  #table;
  #sides;
  #swatches;
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  #edition = -1;

  /** @param {Table} table */
  constructor(table) {
    const { game } = table;
    this.#table = table;
    this.#sides = game.players.map((_, player) => sideName(game, player));
    this.#swatches = game.players.map((_, player) => swatchOf(game, player));
    this.columns = this.#sides.length % 3 === 0 ? 3 : Math.min(this.#sides.length, 2);
    part("moves").style.setProperty("--columns", String(this.columns));
    part("moves").dataset.empty = words.noMoves;
  }

  update() {
    const { edition, line, depth } = this.#table;
    const list = part("moves");
    if (this.#edition !== edition) list.replaceChildren(this.#mainLine());
    this.#edition = edition;
    const current = this.#buttons.get(line[depth].id);
    const stop = current ?? this.#buttons.values().next().value;
    for (const element of this.#buttons.values()) {
      element.ariaCurrent = String(element === current);
      element.tabIndex = element === stop ? 0 : -1;
    }
    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const top = current?.offsetTop ?? 0;
    if (top < list.scrollTop + 20 || top > list.scrollTop + list.clientHeight - 80)
      list.scrollTop = top - list.clientHeight / 2 + (current?.offsetHeight ?? 0) / 2;
  }

  /** Each node of a line from `first` on, with the variations that are alternatives to it. @param {TreeNode | null} first @param {number[]} alternatives */
  *#walk(first, alternatives) {
    for (let node = first; node;) {
      yield { node, alternatives };
      const { next, children } = node;
      alternatives = children.filter((child) => child !== next);
      node = next === null ? null : this.#table.tree.node(next);
    }
    if (alternatives.length > 0) yield { node: null, alternatives };
  }

  #mainLine() {
    this.#buttons.clear();
    const rows = document.createDocumentFragment();
    /** @type {HTMLElement | null} */
    let row = null;
    /** @param {(Node | string)[]} notes */
    const interrupt = (notes) => {
      if (notes.length === 0) return;
      rows.append(html("li", { class: "notes" }, notes));
      row = null;
    };
    for (const { node, alternatives } of this.#walk(this.#table.tree.node(GameTree.root), [])) {
      interrupt(remark(node?.commentBefore ?? ""));
      if (node && node.kind !== "start") {
        // A move that is only text has a number only if one was written.
        /** @type {string} */
        const number = node.number > 0 ? String(node.number) : (row?.dataset.number ?? "");
        if (row === null || row.dataset.number !== number) {
          row = rows.appendChild(html("li", { "data-number": number }));
        }
        const element = row.appendChild(this.#button(node, this.#swatches[node.player]?.cloneNode(true) ?? ""));
        const place = this.#sides.length === 2 ? Number(node.midTurn) : node.player;
        if (node.isLegal)
          element.style.gridColumn = node.kind === "move" ? String(1 + (place % this.columns)) : "1 / -1";
      }
      interrupt([...remark(node?.comment ?? ""), ...alternatives.map((id) => this.#variation(id))]);
    }
    return rows;
  }

  /** @param {number} id @returns {HTMLElement} */
  #variation(id) {
    const block = html("div", { class: "variation", role: "group", "aria-label": words.variation });
    let needsNumber = true;
    for (const { node, alternatives } of this.#walk(this.#table.tree.node(id), [])) {
      if (node) {
        const isNumbered = node.kind === "move" && node.number > 0 && (needsNumber || !node.midTurn);
        const number = isNumbered ? `${node.number}${node.midTurn ? "…" : "."}\u00a0` : "";
        const lead = node.kind === "move" ? number : (this.#swatches[node.player]?.cloneNode(true) ?? "");
        block.append(...remark(node.commentBefore), this.#button(node, lead), " ", ...remark(node.comment));
      }
      for (const other of alternatives) block.append(this.#variation(other));
      needsNumber = alternatives.length > 0;
    }
    return block;
  }

  /** @param {TreeNode} node @param {Node | string} lead */
  #button(node, lead) {
    const text = nodeText(node);
    if (!node.isLegal) return html("s", { title: words.illegalLine }, [lead, text]);
    const label = words.labelled(this.#sides[node.player], text);
    const element = html("button", { type: "button", "aria-label": label }, [lead, html("span", {}, breakable(text))]);
    element.classList.toggle("mistake", /^\?[?!]?$/.test(node.mark));
    element.addEventListener("click", () => this.#table.goTo(node.id));
    this.#buttons.set(node.id, element);
    return element;
  }
}
