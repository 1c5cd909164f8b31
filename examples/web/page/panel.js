// What stands round the board: the status, the game, the players and the state of the buttons.

/** @import { Game } from "../module/hopstone.js" */
/** @import { Table } from "./table.js" */

import { button, byId, html, onChosen, part, setText } from "./dom.js";
import { words } from "./language.js";
import { MoveList } from "./move-list.js";
import { swatchOf } from "./pieces.js";
import { resultText } from "./results.js";
import { canReview } from "./review.js";
import { aimOf, specialRules } from "./rules.js";
import { seatSelect } from "./seats.js";
import { isSouthEmpty } from "./sitting.js";
import { blockersOf, capitalised, clockText, sideName, statusOf, titleOf } from "./words.js";

/** A tag, unless it only says that nothing is known. @param {Table} table @param {string} name */
const tag = ({ tree }, name) => tree.tag(name).replace(/^[?*.\-\s]*$/, "");

/** A Halma record numbers its players from the one who moves first. @param {Table} table @param {number} player */
export function nameOf(table, player) {
  const { family, players } = table.game;
  if (family === "draughts") return tag(table, players[player].name);
  return tag(table, `Player${1 + ((player - table.tree.node(0).player + players.length) % players.length)}`);
}

/** @param {Game} game @param {number} player */
function standing(game, player) {
  const { outcome } = game;
  const left = game.whyLeft(player);
  if (outcome?.winners.includes(player)) return words.winner;
  if (left) return words.left[left];
  if (outcome?.ranks[player] === 1 && outcome.winners.length === 0) return words.drawn;
  if (game.family === "halma") {
    if (outcome && game.players.length > 2) return words.place(outcome.ranks[player]);
    const steps = game.distanceLeft(player);
    return steps === 0 ? words.home : words.stepsToGo(steps);
  }
  const own = game.pieces().filter((piece) => piece?.player === player);
  const kings = own.filter((piece) => piece?.king).length;
  return words.material(own.length - kings, kings);
}

/** @param {Table} table */
function hint({ game, hand: { entry }, sitting, clock, isComputersTurn, isLookingBack }) {
  if (isComputersTurn) return sitting.paused ? words.computerWaits : words.computerThinks;
  if (!entry) return words.afterTheEnd;
  const { path, move } = entry;
  if (move) return path.length === 0 ? words.mustPass : words.jumpOrEnd;
  if (path.length > 0) return path.length === 1 ? words.chooseTarget : words.jumpOn;
  if (isLookingBack) return sitting.playing ? words.takingBack : words.lookingBack;
  if (clock && sitting.paused) return words.clockStopped;
  const countdown = game.drawCountdown;
  if (countdown && countdown.pliesLeft <= 20) {
    const rule = words.drawRules[countdown.rule] ?? countdown.description;
    return countdown.pliesLeft === 0 ? words.mayClaim(rule) : words.drawNear(Math.ceil(countdown.pliesLeft / 2), rule);
  }
  if (game.turnsLeft !== null && game.turnsLeft <= 60) return words.endsIn(game.turnsLeft);
  return game.family === "halma" ? words.choosePeg : words.choosePiece;
}

/** All are told, whoever's turn it is. @param {Table} table */
const deadlines = ({ game }) =>
  blockersOf(game).map(({ player, turns }) => words.deadlineNear(sideName(game, player), turns));

export class Panel {
  #table;
  #cards;
  #moves;
  #version = -1;

  /** @param {Table} table */
  constructor(table) {
    const { game } = table;
    this.#table = table;
    this.#moves = new MoveList(table);
    this.#cards = game.players.map((_, player) => this.#card(player));
    part("players").replaceChildren(...this.#cards.map(({ element }) => element));
    document.title = `${titleOf(game.name)} · Hopstone`;
    setText("title", titleOf(game.name));
    setText("aim", aimOf(game));
    part("special").replaceChildren(...specialRules(table).map((rule) => html("li", {}, [rule])));
    byId("bottom", HTMLSelectElement).replaceChildren(
      ...game.players.map((_, value) => html("option", { value }, [sideName(game, value)])),
      ...(isSouthEmpty(game) ? [html("option", { value: "south" }, [words.colours.S])] : []),
      html("option", { value: "mover" }, [words.eachInTurn]),
    );
  }

  update() {
    const table = this.#table;
    const { game, refusal, review, sitting } = table;
    const { entry } = table.hand;
    setText("status", statusOf(game));
    setText("message", refusal ? capitalised(refusal) : hint(table));
    part("message").classList.toggle("fault", refusal !== "");
    const news = review ? words.reviewing(review) : [...deadlines(table), ...table.news].join(" ");
    setText("news", refusal ? "" : news);
    // A small screen has the game's own column out of sight, so the aim is told here before the first move.
    const isOpening = game.plies < game.players.length && entry?.path.length === 0 && table.isAtEnd && !refusal;
    setText("opening", isOpening ? part("aim").textContent : "");
    button("back").hidden = (entry?.path.length ?? 0) < 2;
    button("end-move").hidden = !entry?.move;
    setText("end-move", entry?.path.length === 0 ? words.pass : words.endMove);
    const computerPauses = table.isComputersTurn && (sitting.paused || table.people.length === 0);
    const clockPauses = table.clock && !table.isLookingBack && !game.outcome && button("back").hidden;
    button("pause").hidden = !computerPauses && !clockPauses;
    setText("pause", sitting.paused ? words.continue : words.pause);
    button("review").hidden = !review && ((entry?.path.length ?? 0) > 0 || !canReview(table));
    setText("review", review ? words.stop : words.review);

    if (this.#version === table.version) return;
    this.#version = table.version;
    const about = [...["Event", "Site", "Date"].map((name) => tag(table, name)), resultText(table.tree.tags)];
    setText("about", about.filter(Boolean).join(" · "));
    const inFront = game.outcome?.winners ?? [game.toMove];
    part("in-front").replaceChildren(...inFront.map((player) => swatchOf(game, player)));
    this.#cards.slice(0, game.players.length).forEach(({ element, detail }, player) => {
      element.ariaCurrent = String(inFront.includes(player));
      detail.textContent = standing(game, player);
    });
    this.#updateTools();
    this.#moves.update();
    this.tick();
  }

  /** The clocks stand by the players, and that of the player to move also by the status. */
  tick() {
    const table = this.#table;
    const times = this.#cards.map((_, player) => table.msLeft(player));
    this.#cards.forEach(({ clock }, player) => (clock.textContent = clockText(times[player])));
    setText("clock", table.clock && !table.game.outcome ? clockText(times[table.game.toMove]) : "");
  }

  #updateTools() {
    const { game, depth, isAtEnd, people, sitting, hand } = this.#table;
    const claimable = !game.outcome && game.drawCountdown?.pliesLeft === 0;
    button("first").disabled = button("undo").disabled = depth === 0;
    button("last").disabled = button("redo").disabled = isAtEnd;
    button("resign").disabled = game.outcome !== null || people.length === 0;
    button("draw").disabled = game.outcome !== null || (!claimable && people.length < game.contenders.length);
    button("flip").ariaPressed = String(sitting.flipped);
    button("numbers").ariaPressed = String(sitting.numbers);
    byId("bottom", HTMLSelectElement).value = String(sitting.bottom);
    byId("typed-move", HTMLInputElement).placeholder = words.typeExample(hand.entry ? game.legalMoves()[0].text : "");
  }

  /** @param {number} player */
  #card(player) {
    const table = this.#table;
    const { game } = table;
    const side = sideName(game, player);
    const select = seatSelect(side, table.sitting.seats[player] ?? "person");
    onChosen(select, () => table.seat(player, select.value));
    const { partner } = game.players[player];
    const name = html("strong", {}, [nameOf(table, player) || side]);
    if (partner !== null) name.append(html("small", {}, [` ${words.withPartner(sideName(game, partner))}`]));
    const [detail, clock] = [html("small", { class: "standing" }), html("span", { class: "clock" })];
    const rows = [html("div", {}, [swatchOf(game, player), name, clock]), html("div", {}, [detail, select])];
    return { element: html("li", {}, rows), detail, clock };
  }
}
