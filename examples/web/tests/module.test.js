// The module as a user gets it: packed, and installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { checkout, site, table } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "hopstone-user-"));
after(() => rmSync(project, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

write("package.json", '{"type": "module"}');
write("main.js", 'export * from "hopstone";');
run("npm", "install", "--offline", "--install-links", "--no-audit", "--no-fund", join(site, "module"));
const hopstone = await import(pathToFileURL(join(project, "main.js")));
const { Game, HopstoneError, games, loadGame, readRecords, ruleOptions } = hopstone;

const names = (game, cells) => cells.map((cell) => game.board.cells[cell].name);
const refusal = (code, message = /./) => ({ name: "HopstoneError", code, message });

test("perft counts of all 25 games, with SIMD", () => {
  assert.equal(hopstone.vectorPath, "wasm-simd");
  const rows = table("perft.tsv").filter(({ nodes }) => Number(nodes) < 7_000_000);
  // It is the same game as the star.
  rows.push({ game: "chinese-checkers", depth: 3, nodes: 4760 });
  for (const { game, position, depth, nodes } of rows) {
    assert.equal(new Game(game, { position }).perft(Number(depth)), Number(nodes), `${game} ${position} ${depth}`);
  }
  assert.equal(games.length, 25);
  assert.deepEqual(new Set(rows.map(({ game }) => game)), new Set(games.map(({ name }) => name)));
});

test("a game with changes plays, lists its options and loads again", () => {
  for (const name of [
    "english:compulsory-capture=no,men-capture-backward=yes",
    "russian:board=10x8",
    "star-15:jump=symmetric,fair-play=yes",
  ]) {
    const game = new Game(name);
    while (!game.outcome && game.plies < 30) game.play(game.chooseMove({ nodes: 100, seed: 1 }));
    const again = loadGame(game.save()).game;
    assert.deepEqual([again.name, again.position], [name, game.position]);
  }
  const free = new Game("english:men-capture-backward=yes,compulsory-capture=no", { position: "W:W18:B22" });
  assert.deepEqual(new Set(free.legalMoves().map(({ text }) => text)), new Set(["18-14", "18-15", "18x25"]));
  const rows = ruleOptions("english:rows=2").find(({ name }) => name === "rows");
  assert.deepEqual([rows.kind, rows.least, rows.most, rows.value, rows.default], ["number", 0, 8, "2", "0"]);
  assert.throws(() => ruleOptions("english:removal=never"), refusal("bad_options", /after-move or at-once/));
});

test("a refusal is data, and a work limit is kept", () => {
  const position = "W:W28,50:B23,13,44";
  const facts = { reason: "capture_goes_on", cells: [18], cellNames: ["19"], count: 0 };
  assert.throws(() => new Game("international", { position }).play("28x19"), {
    refusal: { ...facts, piece: "man", owner: "White", example: "28x19x8" },
  });
  assert.throws(() => new Game("international", { position, workLimit: 2 }), refusal("too_large", /work limit/));
});

test("the work limit is on by default, and zero lifts it", () => {
  const [name, position] = ["frisian:board=16", "W:WK121:B9-16,25-32,41-48,57-64,73-80,89-96,105-112"];
  const record = `[Variant "${name}"] [FEN "${position}"] *`;
  for (const open of [
    (options) => new Game(name, { ...options, position }),
    (options) => loadGame(record, options).game,
    (options) => hopstone.loadTree(record, options).game(),
    (options) => [...readRecords(record, options)][0].load().game,
  ]) {
    assert.throws(() => open({ workLimit: undefined }), refusal("too_large", /work limit/));
    assert.equal(open({ workLimit: 0 }).outcome, null);
  }
});

test("perft through legalMoves, play and undo", () => {
  const count = (game, depth) =>
    game.legalMoves().reduce((nodes, move) => {
      game.play(move);
      const below = depth === 1 ? 1 : count(game, depth - 1);
      game.undo();
      return nodes + below;
    }, 0);
  assert.equal(count(new Game("international"), 4), 4265);
  assert.equal(count(new Game("star"), 3), 4760);
});

test("the legal moves of positions that other libraries get wrong", () => {
  const effect = (from, to, captured) => `${from} ${to} ${captured.toSorted()}`;
  for (const { game: name, position, moves } of table("moves.tsv")) {
    const game = new Game(name, { position });
    const expected = (moves.match(/\S+/g) ?? []).map((move) => {
      const [from, to, ...captured] = move.match(/[a-h]?\d+/g).map((cell) => game.cell(cell));
      return effect(from, to, captured);
    });
    const found = game.legalMoves().map(({ path, captured }) => effect(path[0], path.at(-1), captured));
    assert.deepEqual(found.sort(), expected.sort(), position);
  }
});

for (const { name, family } of games) {
  test(`a whole game of ${name}, saved and loaded`, () => {
    const game = new Game(name);
    while (!game.outcome && game.plies < 2000) {
      if (game.drawCountdown?.pliesLeft === 0) game.claimDraw();
      else
        game.play(
          game.chooseMove({ bot: family === "halma" || game.toMove === 0 ? "greedy" : "random", seed: game.plies }),
        );
    }
    assert.ok(game.outcome, "it never ends");
    if (family === "halma") assert.equal(game.distanceLeft(game.outcome.winners[0]), 0);
    assert.deepEqual(game.legalMoves(), []);
    assert.throws(() => game.beginMove(), refusal("game_over"));
    assert.throws(() => game.chooseMove(), refusal("game_over"));

    const { game: again, warnings } = loadGame(game.save());
    assert.deepEqual([again.name, again.history(), again.outcome, warnings], [name, game.history(), game.outcome, []]);
  });
}

test("a refusal gives its reason and changes nothing", () => {
  const game = new Game("international");
  const stale = game.play("32-28");
  game.play("19-23");
  const { position } = game;
  assert.throws(() => game.play("31-26"), refusal("must_capture", /28x19/));
  assert.throws(() => game.play(stale), HopstoneError);
  assert.throws(() => game.play("28x99"), { code: "no_such_cell", offset: 3 });
  assert.equal(game.position, position);
  assert.equal(game.plies, 2);
});

test("two captures with the same ends are told apart click by click", () => {
  const game = new Game("international", { position: "W:WK4:B13,20,32,37" });
  const entry = game.beginMove();
  entry.click(game.cell("4"));
  assert.deepEqual(names(game, entry.destinations), ["15"]);
  assert.deepEqual(names(game, entry.next), ["27", "31"]);
  assert.throws(() => entry.skipTo(game.cell("15")), refusal("ambiguous_move"));
  entry.click(game.cell("27"));
  assert.ok(entry.back());
  for (const name of ["31", "42", "15"]) entry.click(game.cell(name));
  assert.deepEqual(names(game, entry.jumped), ["13", "37", "20"]);
  assert.equal(game.play(entry.move).text, "4x31x42x15");
  assert.equal(game.position, "B:WK15:B32");
});

test("seats, resigning, undo and copies", () => {
  const game = new Game("star", { players: 3, turnLimit: 50, houseRules: ["play-on"] });
  assert.deepEqual(
    game.players.map(({ name }) => name),
    ["S", "NW", "NE"],
  );
  assert.equal(names(game, game.players[0].colours[0].goal).join(), "1,2,3,4,5,6,7,8,9,10");
  game.play("116-105");
  const copy = game.copy();
  game.resign(1);
  assert.deepEqual([game.toMove, game.contenders, game.turnsLeft], [2, [0, 2], 49]);
  game.resign(0);
  const ending = { reason: "resignation", rule: null, player: 0, count: 0 };
  assert.deepEqual(game.outcome, { ...ending, winners: [2], ranks: [2, 3, 1] });
  assert.ok(game.undo());
  const [{ kind, player, number, move }, ...more] = game.undone();
  assert.deepEqual([kind, player, number, move, more], ["resignation", 0, 1, null, []]);
  assert.deepEqual([copy.toMove, copy.redo()], [1, false]);
});

test("the search wins a race by a move, and repeats itself under a seed", () => {
  const race = new Game("breakthrough", { position: "W:W12,35:B36" });
  assert.match(race.chooseMove({ depth: 4 }).text, /^12-/);
  const game = new Game("star");
  assert.deepEqual(game.chooseMove({ nodes: 2000, seed: 5 }), game.chooseMove({ nodes: 2000, seed: 5 }));
});

test("a level's choice has a score and a line that can be played", () => {
  const game = new Game("international", { position: "W:W27,28,33,39,46:B17,18" });
  const { move, score, line } = game.think({ level: 10 });
  assert.deepEqual([move.text, score, line.length], ["28-22", 1000000 - 3, 2]);
  assert.deepEqual(game.think({ bot: "search:level=2", seed: 3 }), game.think({ level: 2, seed: 3 }));
  for (const level of [0, 11]) assert.throws(() => game.chooseMove({ level }), refusal("bad_options", /1 to 10/));
  assert.throws(() => game.think({ level: 2.5 }), /level/);
  for (const each of [move, ...line]) game.play(each);
  assert.deepEqual(game.outcome?.winners, [0]);
});

test("a review finds the move that falls for the Haarlem shot", () => {
  const game = new Game("international");
  for (const move of ["32-28", "18-23", "37-32", "23-29"]) game.play(move);
  game.resign(0);
  const { verdict, mark, played, best } = game.reviewMove(2);
  assert.deepEqual([verdict, mark, played.move.text, played.line[0].text], ["blunder", "??", "37-32", "23-29"]);
  assert.ok(best.score > played.score + 100);
  assert.equal(game.reviewMove(3).verdict, "sound");
  for (const index of [4, 5]) assert.throws(() => game.reviewMove(index), refusal("not_available", /no move/));
});

test("a file of several games, one of them damaged, in three encodings", () => {
  const text =
    '[White "Zoë"]\r\n1. 32-28 {good} (1. 33-28 {aside}) 19-23 *\r\n[White "B"]\r\n1. 32-20 *\r\n[White "C"]\r\n1. 31-26 *';
  for (const [source, encoding] of [
    [text],
    [Buffer.from(text, "latin1"), "windows-1252"],
    [new Uint8Array(Buffer.from(`\ufeff${text}`, "utf16le")).buffer, "utf-16"],
  ]) {
    const [first, second, third, ...more] = readRecords(source, { encoding });
    assert.deepEqual([first.tags, first.comments], [{ White: "Zoë" }, [{ ply: 1, text: "good" }]]);
    assert.equal(first.load().game.plies, 2);
    assert.throws(() => second.load(), /game 2, line 4/);
    assert.deepEqual([third.number, third.line, third.load().game.plies, more], [3, 5, 1, []]);
    assert.throws(() => loadGame(source, { encoding }), /more than one game/);
  }
  const [unnamed] = readRecords(Buffer.from(text, "latin1"));
  assert.equal(unnamed.load().game.plies, 2);
  assert.throws(() => unnamed.tags, /line 1: .*not UTF-8.*encoding/);
  assert.throws(() => unnamed.loadTree(), /not UTF-8/);
});

test("a record gives its outcome", () => {
  const [stated, played, open] = readRecords(
    '[GameType "21"] 11-15 1-0 [GameType "20"] [FEN "W:W33:B29"] 33x24 * [GameType "20"] *',
  );
  assert.deepEqual(stated.outcome(), { reason: "stated", winners: [1] });
  assert.deepEqual(played.outcome(), { reason: "no_pieces", winners: [0] });
  assert.equal(open.outcome(), null);
});

test("a lone surrogate does not swallow the next letter", () => {
  const tree = new hopstone.GameTree(new Game("russian"), { White: "a\ud83db😀" });
  tree.setComment(0, "c\udc00d");
  tree.setTag("Black", "e\ud800f");
  assert.deepEqual(
    [tree.tag("White"), tree.node(0).comment, tree.tag("Black")],
    ["a\ufffdb😀", "c\ufffdd", "e\ufffdf"],
  );
  assert.equal(tree.node(tree.offerDraw(0)).kind, "draw_offer");
});

test("a tag stays text in a record", () => {
  const White = 'Ж "] [Black "x \\ 😀';
  const [record] = readRecords(new Game("russian").save({ White }));
  assert.deepEqual([record.tags.White, record.tags.Black], [White, undefined]);
});

test("records that release 1.0 wrote load whole, as games and as trees", () => {
  for (const name of ["english", "international", "russian", "star"]) {
    const text = readFileSync(join(checkout, `tests/compat/1.0/samples/${name}.pdn`), "utf8");
    const moves = text.replace(/^\[.*|\{.*?\}|\(.*?\)/gm, "").match(/\w+([-x:]\w+)+/g);
    const { game, warnings } = loadGame(text);
    assert.deepEqual([game.name.split(":")[0], game.plies, warnings], [name, moves.length, []]);
    const tree = hopstone.loadTree(text);
    tree.toEnd();
    assert.deepEqual([tree.game().history(), tree.loadError], [game.history(), null]);
  }
});

test("bad arguments are named", () => {
  const game = new Game("star");
  assert.throws(() => new Game("chess"), refusal("unknown_game", /international/));
  assert.throws(() => new Game("star", { players: 5 }), refusal("bad_options"));
  assert.throws(() => new Game("star", { houseRules: ["cheat"] }), refusal("bad_options", /cheat/));
  assert.throws(() => new Game("star", { player: 3 }), /no option "player"/);
  assert.throws(() => new Game("star", { players: "3" }), /players must be an integer/);
  assert.throws(() => game.play(null), /a move must be a string/);
  assert.throws(() => game.perft(101), refusal("too_large"));
  assert.throws(() => game.perft(1.5), TypeError);
  assert.throws(() => game.distanceLeft(2), refusal("not_available"));
  assert.throws(() => game.beginMove().click(256), refusal("no_such_cell"));
  assert.throws(() => game.chooseMove({ bot: "oracle" }), refusal("not_available", /oracle/));
  assert.throws(() => loadGame(7), TypeError);
  game.dispose();
  game.dispose();
  assert.throws(() => game.legalMoves(), /disposed/);
});

test("the manual's examples pass the type checker and run", () => {
  const manual = readFileSync(join(checkout, "docs/web.md"), "utf8");
  const files = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], i) => {
    write(`example-${i}.js`, code);
    return `example-${i}.js`;
  });
  assert.ok(files.length > 0);
  write("wrong.js", 'import { Game } from "hopstone";\n// @ts-expect-error\nnew Game("star").play(5);');
  const tsc = join(checkout, "examples/web/node_modules/typescript/bin/tsc");
  run(
    process.execPath,
    tsc,
    "--noEmit",
    "--strict",
    "--allowJs",
    "--checkJs",
    "--module",
    "nodenext",
    "wrong.js",
    ...files,
  );
  for (const file of files) assert.notEqual(run(process.execPath, file), "");
});
