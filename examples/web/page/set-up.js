// The dialog for a new game. What can be chosen is found by asking the library.

/** @import * as api from "../module/hopstone.js" */
/** @import { Sitting } from "./sitting.js" */

import { Game, HopstoneError, games, parseTimeControl, ruleOptions } from "../module/index.js";
import { button, byId, html, part, setText } from "./dom.js";
import { words } from "./language.js";
import { swatchOf } from "./pieces.js";
import { offerRules } from "./rule-fields.js";
import { descriptionOf } from "./rules.js";
import { seatNamed, seatSelect } from "./seats.js";
import { newSitting, usualSeats } from "./sitting.js";
import { prefer, preference } from "./storage.js";
import { capitalised, explain, sideName, titleOf } from "./words.js";

export const firstGame = "chinese-checkers";
const clocks = ["60+1", "180+2", "300", "300d5", "600+5", "900+10", "1800", "5400+30"];

const dialog = byId("set-up", HTMLDialogElement);
const gameChoice = byId("game-choice", HTMLSelectElement);
const seatingChoice = byId("seating-choice", HTMLSelectElement);
const clockChoice = byId("clock-choice", HTMLSelectElement);
const position = byId("position", HTMLInputElement);
const teams = byId("teams", HTMLInputElement);
const turnLimit = byId("turn-limit", HTMLInputElement);
const deadline = byId("deadline", HTMLInputElement);

/** @type {() => Record<string, string>} */
let changedRules = () => ({});

const chosenInfo = () => games.find(({ name }) => name === gameChoice.value) ?? games[0];
const chosenSeats = () => [...part("seat-choices").querySelectorAll("select")].map(({ value }) => value);

/** @param {api.GameOptions} options */
function tryToStart(options) {
  const changes = Object.entries(changedRules()).map(([name, value]) => `${name}=${value}`);
  try {
    return new Game(gameChoice.value + (changes.length > 0 ? `:${changes}` : ""), options);
  } catch (error) {
    if (error instanceof HopstoneError) return error;
    throw error;
  }
}

/** Only the rule against blocking has a deadline. */
function hasDeadline() {
  const usual = ruleOptions(gameChoice.value).find(({ name }) => name === "no-blocking")?.value;
  return (changedRules()["no-blocking"] ?? usual) === "yes";
}

function chosenGame() {
  const [players = 0, coloursEach = 0] = seatingChoice.value.split("x").map(Number);
  const text = position.value.trim();
  /** @param {HTMLInputElement} field */
  const countIn = (field) => (field.validity.valid ? Number(field.value) : 0);
  /** @type {api.GameOptions} */
  const halma = {
    houseRules: teams.checked ? ["teams"] : [],
    turnLimit: countIn(turnLimit),
    deadline: hasDeadline() ? countIn(deadline) : 0,
  };
  return tryToStart({
    ...(text ? { position: text } : { players, coloursEach }),
    ...(chosenInfo().family === "halma" ? halma : {}),
  });
}

/** A seating that the rules have no room for stays chosen, so that typing a number unseats nobody. @param {string} wanted */
function offerSeatings(wanted) {
  const options = [1, 2, 3].flatMap((coloursEach) =>
    [2, 3, 4, 5, 6].flatMap((players) => {
      const value = `${players}x${coloursEach}`;
      const game = tryToStart({ players, coloursEach });
      const fits = !(game instanceof HopstoneError);
      if (fits) game.dispose();
      const option = html("option", fits ? { value } : { value, disabled: "" }, [words.seating(players, coloursEach)]);
      return fits || value === wanted ? [option] : [];
    }),
  );
  seatingChoice.replaceChildren(...options);
  if (wanted) seatingChoice.value = wanted;
}

/** @param {api.HopstoneError} error */
function faultOf(error) {
  const [chosen] = seatingChoice.selectedOptions;
  const othersFit = chosen?.disabled && seatingChoice.length > 1 && position.value.trim() === "";
  return othersFit ? words.noRoom(chosen.text) : capitalised(explain(error));
}

/** @param {string[]} kept */
function offerSeats(kept) {
  const game = chosenGame();
  const isRefused = game instanceof HopstoneError;
  deadline.disabled = !hasDeadline();
  part("seating").hidden = seatingChoice.length < 2 || position.value.trim() !== "";
  const hasChanges = Object.keys(changedRules()).length > 0;
  button("reset-rules").hidden = !hasChanges && !teams.checked && !turnLimit.value && !deadline.value;
  setText("set-up-fault", isRefused ? faultOf(game) : "");
  if (!isRefused || hasChanges) setText("game-about", isRefused ? "" : descriptionOf(game));
  button("start").disabled = isRefused;
  if (isRefused) return;
  const rows = usualSeats(game).map((usual, player) => {
    const side = sideName(game, player);
    const choice = seatSelect(side, seatNamed(kept[player]) ?? usual);
    return html("li", {}, [swatchOf(game, player), html("strong", {}, [side]), choice]);
  });
  part("seat-choices").replaceChildren(...rows);
  game.dispose();
}

/** @param {{changes?: Record<string, string>, seating?: string, seats?: string[], teams?: boolean, turnLimit?: string, deadline?: string}} choices */
function offerGame(choices) {
  const info = chosenInfo();
  changedRules = offerRules(part("rule-fields"), info, choices.changes ?? {});
  part("halma-terms").hidden = info.family !== "halma";
  teams.checked = Boolean(choices.teams);
  turnLimit.value = choices.turnLimit ?? "";
  deadline.value = choices.deadline ?? "";
  offerSeatings(choices.seating ?? "");
  offerSeats(choices.seats ?? []);
}

gameChoice.addEventListener("change", () => {
  position.value = "";
  offerGame({});
});
button("reset-rules").addEventListener("click", () => {
  offerGame({ seating: seatingChoice.value, seats: chosenSeats() });
  // The button has gone, and would take the keyboard's focus with it.
  gameChoice.focus();
});
part("rule-fields").addEventListener("input", () => offerSeatings(seatingChoice.value));
for (const field of [part("rule-fields"), seatingChoice, position, teams, turnLimit, deadline]) {
  field.addEventListener("input", () => offerSeats(chosenSeats()));
}
// A field that the browser objects to must be in sight.
dialog.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.toggleAttribute("open", true),
  true,
);

/** Opens it with the last choices. @param {(sitting: Sitting) => void} onStart */
export function setUp(onStart) {
  const last = preference("choices") ?? {};
  gameChoice.replaceChildren(
    ...["halma", "draughts"].map((family) => {
      const names = games.filter((game) => game.family === family).map(({ name }) => name);
      names.sort((a, b) => Number(b === firstGame) - Number(a === firstGame));
      const options = names.map((value) => html("option", { value }, [titleOf(value)]));
      return html("optgroup", { label: words.families[family] }, options);
    }),
  );
  gameChoice.value = games.some(({ name }) => name === last.game) ? last.game : firstGame;
  clockChoice.replaceChildren(
    html("option", { value: "" }, [words.noClock]),
    ...clocks.map((value) => html("option", { value }, [words.timeControl(parseTimeControl(value))])),
  );
  clockChoice.value = clocks.includes(last.clock) ? last.clock : "";
  position.value = "";
  offerGame(last);

  dialog.onsubmit = () => {
    const game = chosenGame();
    if (game instanceof HopstoneError) return;
    const choices = { seats: chosenSeats(), clock: clockChoice.value };
    prefer("choices", {
      ...choices,
      game: gameChoice.value,
      changes: changedRules(),
      seating: seatingChoice.value,
      teams: teams.checked,
      turnLimit: turnLimit.value,
      deadline: deadline.value,
    });
    onStart(newSitting(game, { ...choices, position: position.value.trim() }));
  };
  dialog.showModal();
}
