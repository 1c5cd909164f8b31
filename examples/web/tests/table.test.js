// The module's calls for games as people play them: blockers, leavers, routes, clocks, trees and views.

import assert from "node:assert/strict";
import { test } from "node:test";

import { hopstone } from "./support.js";

const { Game, GameClock, GameTree, loadGame, loadTree, parseTimeControl, readRecords, saveTree } = hopstone;

const names = (game, cells) => cells.map((cell) => game.board.cells[cell].name);
const refusal = (code, message = /./) => ({ name: "HopstoneError", code, message });
const texts = (tree, ids) => ids.map((id) => tree.node(id).text);

test("chinese-checkers needs ten pegs, unless it is given swaps or fair play", () => {
  const position = "S:N10,60-68:S1-9,18";
  const plain = new Game("chinese-checkers", { position });
  assert.deepEqual([plain.houseRules, plain.outcome], [["no-blocking", "leavers-come-off"], null]);
  assert.throws(() => plain.play("18-10"), refusal("occupied"));
  const game = new Game("chinese-checkers", { position, houseRules: ["swap"] });
  game.play("18-10");
  assert.equal(game.pieces()[game.cell("18")].player, 1);
  assert.deepEqual([game.outcome.reason, game.outcome.winners, game.outcome.count], ["home", [0], 0]);
  assert.equal(new Game("star:fair-play=yes", { position }).outcome.count, 1, "fair play counts the blocker");

  assert.throws(() => new Game("star", { position: "S:N60:S18" }), refusal("bad_position"));
  assert.equal(new Game("star", { position: "S:N60:S18", houseRules: ["fewer-pegs"] }).legalMoves().length, 6);
});

test("partners are named under teams, and only then", () => {
  const partners = (name, options) => new Game(name, options).players.map(({ partner }) => partner);
  assert.deepEqual(partners("star", { players: 6, houseRules: ["teams"] }), [3, 4, 5, 0, 1, 2]);
  assert.deepEqual(partners("star", { players: 4 }), [null, null, null, null]);
  assert.deepEqual(partners("english"), [null, null]);
});

test("a blocker sees the deadline coming, and is out after it", () => {
  assert.deepEqual([new Game("chinese-checkers").deadline, new Game("star-strict").deadline], [1200, null]);
  assert.equal(new Game("star-strict").turnsToDeadline(0), null);
  const game = new Game("chinese-checkers", { position: "S:N10,76-84:S24-33", deadline: 2 });
  assert.deepEqual([names(game, game.blocking(1)), game.blocking(0), game.turnsToDeadline(1)], [["10"], [], 1]);
  for (const move of ["24-36", "76-87", "36-24"]) game.play(move);
  assert.deepEqual([game.turnsToDeadline(1), game.whyLeft(1)], [0, null]);
  game.play("87-76");
  assert.deepEqual([game.whyLeft(1), game.outcome.reason, game.outcome.winners], ["blocking", "blocking", [0]]);
  assert.deepEqual(loadGame(game.save()).game.outcome, game.outcome);
  assert.throws(() => new Game("english", { deadline: 2 }), refusal("bad_options"));
  for (const call of ["blocking", "whyLeft", "turnsToDeadline", "loseOnTime", "viewFrom"]) {
    assert.throws(() => new Game("star")[call](2), refusal("not_available", /no player 2/), call);
  }
});

test("players leave on time and by absence, and their pegs come off", () => {
  const game = new Game("chinese-checkers", { players: 3 });
  game.loseOnTime(1);
  assert.deepEqual([game.whyLeft(1), game.pieces().filter(Boolean).length], ["timeout", 20]);
  assert.throws(() => game.loseByAbsence(1), refusal("not_available"));
  game.loseByAbsence(0);
  const again = loadGame(game.save()).game;
  assert.deepEqual(
    again.history().map(({ kind }) => kind),
    ["timeout", "absence"],
  );
  assert.deepEqual([again.outcome.reason, again.outcome.ranks], ["absence", [2, 3, 1]]);
});

test("the route that was entered is kept through undo, saving and loading", () => {
  for (const way of ["2x16x43x30x2", "2x30x43x16x2"]) {
    const game = new Game("international", { position: "W:WK2:B7,13,32,34" });
    const entry = game.beginMove();
    for (const name of way.split("x")) entry.click(game.cell(name));
    const tree = new GameTree(game);
    assert.equal(names(game, tree.routeAt(tree.play(entry.move)).path).join("x"), way);
    assert.equal(names(game, game.play(entry.move).path).join("x"), way);
    game.undo();
    assert.equal(names(game, game.routeAt(0).path).join("x"), way);
    game.redo();
    const again = loadGame(game.save()).game;
    for (const { path } of [again.lastRoute, again.history()[0].move]) assert.equal(names(game, path).join("x"), way);
    game.undo();
    assert.equal(names(game, game.play(again.textAt(0)).path).join("x"), way);
    assert.throws(() => game.routeAt(1), refusal("not_available", /no event 1/));
  }
});

test("a move's text decides, whatever its path says", () => {
  for (const path of [undefined, [30, 25], [300, 2], ["x"]]) {
    assert.deepEqual(new Game("international").play({ text: "32-28", path }).path, [31, 27]);
  }
});

test("each seat has its own home at the bottom", () => {
  const game = new Game("chinese-checkers", { players: 6 });
  game.players.forEach(({ colours: [{ home }] }, player) => {
    const view = game.viewFrom(player);
    const tip = home.reduce((a, b) => (view.centre(a).y > view.centre(b).y ? a : b));
    const { x, y } = view.centre(tip);
    assert.ok(Math.abs(x - view.width / 2) < 1e-9 && Math.abs(y + 0.5 - view.height) < 1e-9);
    assert.deepEqual([view.cellNear(x + 0.2, y), view.cellNear(-5, 0)], [tip, null]);
    assert.ok(Math.abs(view.flipped().centre(tip).y - 0.5) < 1e-9);
  });
  assert.throws(() => game.viewFrom(0).centre(121), refusal("no_such_cell"));

  const draughts = new Game("international");
  assert.match(draughts.diagram({ numbers: false }), /^[^w]*b/);
  assert.match(draughts.diagram({ numbers: false, seat: 1 }), /^[^b]*w/);
  assert.match(draughts.diagram({ numbers: false, marked: [0] }), /\[b\]/);
  assert.equal(draughts.svg({ seat: 1 }), draughts.svg({ flipped: true }));
  assert.notEqual(draughts.svg({ seat: 1 }), draughts.svg());
  assert.throws(() => draughts.svg({ seat: 2 }), refusal("not_available"));
  assert.throws(() => draughts.svg({ marked: [50] }), refusal("no_such_cell"));
  assert.throws(() => draughts.svg({ flipped: "yes" }), /flipped must be true or false/);
});

test("a clock charges, adds, delays and flags", () => {
  assert.deepEqual(parseTimeControl("300+2d0.5"), { baseMs: 300_000, incrementMs: 2000, delayMs: 500 });
  assert.equal(hopstone.timeControlText({ baseMs: 60_000, delayMs: 5000 }), "60d5");
  const epoch = 1_800_000_000_000;
  const clock = new GameClock("60+2d1", 3);
  assert.deepEqual([clock.turn, clock.isRunning, clock.flagFallsAtMs, clock.players], [null, false, null, 3]);
  clock.start(0, epoch);
  assert.equal(clock.delayLeftMs(epoch + 400), 600);
  clock.press(2, epoch + 5000);
  assert.deepEqual([clock.remainingMs(0, epoch + 9000), clock.flagFallsAtMs], [58_000, epoch + 66_000]);
  assert.deepEqual([clock.flagged(epoch + 65_999), clock.flagged(epoch + 66_000)], [null, 2]);

  const copy = clock.copy();
  copy.pause(epoch + 7000);
  copy.setRemainingMs(1, hopstone.maxClockMs, epoch + 7000);
  assert.deepEqual([copy.remainingMs(2, 2 * epoch), copy.remainingMs(1, 2 * epoch)], [59_000, 999_999_999_999]);

  assert.throws(() => clock.press(0, epoch + 66_000), refusal("game_over"));
  assert.throws(() => clock.pause(epoch), refusal("bad_options", /cannot go back/));
  assert.throws(() => clock.remainingMs(3, epoch), refusal("not_available"));
  assert.throws(() => clock.pause(epoch + 6000.5), /nowMs must be an integer/);
  assert.deepEqual([clock.turn, clock.isRunning, clock.changedAtMs], [2, true, epoch + 5000]);
  assert.throws(() => new GameClock({}), refusal("bad_options"));
  assert.throws(() => new GameClock({ base: 5 }), /no option "base"/);
  assert.throws(() => new GameClock("soon"), refusal("syntax"));
});

test("a tree keeps lines, marks, comments, clocks and tags", () => {
  const tree = loadTree('[White "Zoë"] [GameType "20"] {Start} 1. 32-28 $1 {Usual [%clk 0:04:59]} 19-23 *');
  assert.deepEqual([tree.cursor, tree.size, tree.loadError, tree.node(0).comment], [GameTree.root, 3, null, "Start"]);
  assert.ok(tree.forward());
  const first = tree.node(tree.cursor);
  assert.deepEqual([first.comment, first.nags, first.clockMs, first.midTurn], ["Usual", [1], 299_000, false]);

  const last = tree.addLine("18-23 33-29");
  const side = tree.node(last).parent;
  assert.deepEqual(texts(tree, tree.node(first.id).children), ["19-23", "18-23"]);
  tree.promote(last);
  assert.deepEqual(texts(tree, tree.mainLine()), ["32-28", "18-23", "33-29"]);
  tree.demote(side);
  assert.deepEqual(texts(tree, tree.mainLine()), ["32-28", "19-23"]);
  tree.promoteToMain(last);
  tree.setMark(last, "!?");
  tree.setNags(last, [14]);
  tree.setClockMs(last, 1500);
  tree.setClockMs(first.id, null);
  tree.setComment(last, "[%resign B]");
  tree.setCommentBefore(side, "Or");
  tree.setTag("Event", "Sunday");

  const again = loadTree(saveTree(tree));
  again.toEnd();
  const { mark, nags, clockMs, comment, parent } = again.node(again.cursor);
  assert.deepEqual([mark, nags, clockMs, comment], ["!?", [14], 1500, "[%resign B]"]);
  assert.deepEqual([again.node(parent).commentBefore, again.node(again.mainLine()[0]).clockMs], ["Or", null]);
  assert.deepEqual([again.size, again.isOver, again.tags.White, again.tag("event")], [5, false, "Zoë", "Sunday"]);
  assert.deepEqual([again.position, again.game().plies], [tree.positionAt(last), 3]);

  const copy = tree.copy();
  tree.remove(side);
  assert.deepEqual([tree.cursor, tree.size, copy.size], [first.id, 3, 5]);
  assert.deepEqual([tree.back(), tree.back(), tree.legalMoves().length], [true, false, 9]);
});

test("each ending is a node, and the main line's gives the result", () => {
  const tree = new GameTree(new Game("international"), { Event: "Sunday" });
  const endings = { resign: "resignation", loseOnTime: "timeout", loseByAbsence: "absence", agreeDraw: "agreed_draw" };
  for (const [call, kind] of Object.entries(endings)) {
    assert.deepEqual([tree.node(tree[call](1)).kind, tree.isOver, tree.game().outcome.reason], [kind, true, kind]);
    tree.toStart();
  }
  assert.deepEqual([tree.tag("Result"), tree.tag("Event")], ["2-0", "Sunday"]);

  const kings = new GameTree(new Game("international", { position: "W:WK50,36:BK1,15" }));
  kings.addLine("50-44 1-7 44-50 7-1 50-44 1-7 44-50 7-1");
  assert.equal(kings.node(kings.claimDraw()).kind, "claimed_draw");
});

test("a bad call names its cause and leaves the tree alone", () => {
  const tree = loadTree('[GameType "20"] 1. 32-28 19-23 *');
  const before = saveTree(tree);
  for (const [call, expected] of [
    [
      () => tree.play("32-20"),
      {
        refusal: {
          reason: "occupied",
          cells: [19],
          cellNames: ["20"],
          count: 0,
          piece: "man",
          owner: "White",
          example: "32-27",
        },
      },
    ],
    [() => tree.addLine("31-26 19-23 26-16"), { name: "HopstoneError" }],
    [() => tree.goTo(9), refusal("not_available", /no node 9/)],
    [() => tree.remove(0), refusal("not_available", /root/)],
    [() => tree.claimDraw(), refusal("not_available")],
    [() => tree.setMark(1, "+"), refusal("syntax")],
    [() => tree.setNags(1, [256]), refusal("bad_options", /256/)],
    [() => tree.setClockMs(1, 1e12), refusal("bad_options")],
    [() => tree.setTag("FEN", "W:W1:B2"), refusal("not_available", /FEN/)],
    [() => tree.setComment(1, 5), /a comment must be a string/],
    [() => tree.node("1"), /id must be an integer/],
    [() => new GameTree("star"), /a game must be a Game/],
    [() => saveTree(new Game("star")), /a tree must be a GameTree/],
  ]) {
    assert.throws(call, expected);
    assert.deepEqual([saveTree(tree), tree.cursor], [before, 0]);
  }
});

test("a damaged record gives its good beginning, and a guess says so", () => {
  const damaged = loadTree('[GameType "20"]\n1. 32-28 (1. 32-20) 19-23\n2. 31-26 *');
  assert.deepEqual(texts(damaged, damaged.mainLine()), ["32-28", "19-23"]);
  assert.deepEqual([damaged.loadError.code, damaged.loadError.line], ["must_capture", 3]);
  assert.deepEqual([damaged.loadWarnings[0].line, damaged.node(damaged.node(0).children[1]).isLegal], [2, false]);

  const [problem] = readRecords('[FEN "B:W21,K5:BK17,K14"] *');
  assert.equal(problem.loadTree().loadWarnings[0].code, "unknown_game");
  assert.deepEqual(problem.loadTree("pool").loadWarnings, []);
  const fitting = problem.fittingGames();
  assert.deepEqual(
    ["english", "international", "star"].map((name) => fitting.includes(name)),
    [true, true, false],
  );
  const [, unnamed] = readRecords('[GameType "21"] 1. 11-15 *\n[Event "b"] 1. 11-15 *');
  assert.deepEqual(unnamed.likelyGames, ["english"]);
});

test("a record gives its text, even if it cannot be played", () => {
  const [damaged, huge] = readRecords(`[FEN "W:W99:B1"] 1. 99-94 {Why} 1O-14 * [Event "b"] {${"x".repeat(2 ** 20)}} *`);
  assert.equal(damaged.save(), '[FEN "W:W99:B1"]\n\n1. 99-94 {Why} {[%move 1O-14]} *\n');
  assert.throws(() => huge.save(), refusal("too_large"));
});
