// The dialog for the move at the cursor: its mark and comments, and what becomes of its line.

/** @import { GameTree } from "../module/hopstone.js" */
/** @import { Table } from "./table.js" */

import { confirm } from "./ask.js";
import { button, byId, html, part, setText } from "./dom.js";
import { words } from "./language.js";
import { marks, nodeText } from "./move-list.js";
import { capitalised } from "./words.js";

const dialog = byId("annotation", HTMLDialogElement);
const markChoice = byId("mark", HTMLSelectElement);
const before = byId("comment-before", HTMLTextAreaElement);
const after = byId("comment-after", HTMLTextAreaElement);

/** @param {Table} table */
export function annotate(table) {
  const { line, depth, isInMainLine } = table;
  const node = line[depth];
  const { id } = node;
  // A record may give a mark as a glyph.
  const glyph = node.nags.find((nag) => marks[nag - 1]);
  const mark = node.mark || (glyph ? marks[glyph - 1] : "");

  setText(
    "annotation-title",
    depth === 0 ? words.commentOnGame : `${node.number}${node.midTurn ? "…" : "."} ${nodeText(node)}`,
  );
  markChoice.replaceChildren(
    ...[...new Set(["", ...marks, mark])].map((value) =>
      html("option", { value }, [`${value} ${words.marks[value] ?? ""}`]),
    ),
  );
  markChoice.value = mark;
  before.value = node.commentBefore;
  after.value = node.comment;
  part("mark-field").hidden = node.kind !== "move";
  part("before-field").hidden = button("delete").hidden = depth === 0;
  button("promote").hidden = isInMainLine;
  setText("annotation-fault", "");

  /** Keeps what was typed, and says whether it could. @param {(tree: GameTree) => void} [more] */
  const keep = (more) => {
    const worked = table.edit((tree) => {
      if (after.value !== node.comment) tree.setComment(id, after.value.trim());
      if (before.value !== node.commentBefore) tree.setCommentBefore(id, before.value.trim());
      if (markChoice.value !== mark) {
        tree.setMark(id, markChoice.value);
        tree.setNags(
          id,
          node.nags.filter((nag) => nag !== glyph),
        );
      }
      more?.(tree);
    });
    if (worked) dialog.close();
    else setText("annotation-fault", capitalised(table.refusal));
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    keep();
  };
  // Escape keeps what was typed. Only Cancel throws it away.
  dialog.oncancel = (event) => {
    if (after.value === node.comment && before.value === node.commentBefore && markChoice.value === mark) return;
    event.preventDefault();
    keep();
  };
  button("promote").onclick = () => keep((tree) => tree.promoteToMain(id));
  button("delete").onclick = async () => {
    const question = { title: words.deleteMoves(nodeText(node)), text: words.deleteMovesWhy, action: words.delete };
    if (await confirm(question)) keep((tree) => tree.remove(id));
  };
  dialog.showModal();
}
