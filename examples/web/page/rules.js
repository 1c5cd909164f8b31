// The rules in force, in words. They come from the library's list of options.

/** @import { Game, RuleOption } from "../module/hopstone.js" */
/** @import { Table } from "./table.js" */

import { ruleOptions } from "../module/index.js";
import { byId, html, part, setText } from "./dom.js";
import { words } from "./language.js";
import { optionLabel, sideName, titleOf, valueLabel } from "./words.js";

const countsOfNoBlocking = ["blocking-turns", "stall-rounds"];

/** @param {Game} game */
export function aimOf(game) {
  const objective = ruleOptions(game.name).find(({ name }) => name === "objective")?.value;
  return words.aims[objective ?? (game.houseRules.includes("teams") ? "teams" : "home")] ?? "";
}

/** With the house rules that the players have added. @param {Game} game @returns {RuleOption[]} */
function optionsInForce({ name, houseRules }) {
  const holds = (/** @type {string} */ wanted) => houseRules.some((rule) => rule === wanted);
  return ruleOptions(name)
    .map((option) => (holds(option.name) ? { ...option, value: "yes" } : option))
    .filter((option) => holds("no-blocking") || !countsOfNoBlocking.includes(option.name));
}

/** @param {Table} table @returns {[string, string][]} */
function terms({ game, sitting: { clock } }) {
  const { turnLimit, players } = game;
  const teams = players.flatMap(({ partner }, player) =>
    partner !== null && partner > player ? [words.list([sideName(game, player), sideName(game, partner)])] : [],
  );
  /** @type {[string, string][]} */
  const all = [
    [words.teams, teams.join(" · ")],
    [words.turnLimit, String(turnLimit ?? "")],
    [words.clock, clock ? words.timeControl(clock.control) : ""],
  ];
  return all.filter(([, value]) => value);
}

/** A count of zero means something of its own, such as no limit. @param {RuleOption} option */
const valueOf = ({ name, value }) => (value === "0" ? (words.zero[name] ?? words.zero.other) : valueLabel(value));

/** How the rules differ from those of the named game. @param {Game} game */
function changesOf(game) {
  return optionsInForce(game)
    .filter((option) => option.value !== option.default)
    .map((option) => {
      const label = optionLabel(option, game.family);
      if (option.value === "yes") return label;
      return (option.value === "no" && words.without[option.name]) || words.labelled(label, valueOf(option));
    });
}

/** The named game's own description may be untrue of one with changes, so that lists them. @param {Game} game */
export function descriptionOf(game) {
  const [named] = game.name.split(":");
  const changes = changesOf(game);
  return changes.length > 0 ? words.changes(titleOf(named), changes) : (words.games[named]?.[1] ?? "");
}

/** How this game differs from the named one. @param {Table} table */
export const specialRules = (table) => [
  ...terms(table).map(([name, value]) => words.labelled(name, value)),
  ...changesOf(table.game),
];

/** @param {Table} table */
export function showRules(table) {
  const { game } = table;
  const { family, deadline } = game;
  /** @param {string} title @param {string[][]} rows */
  const section = (title, rows) => {
    const cells = rows.map(([name, value]) => html("div", {}, [html("dt", {}, [name]), html("dd", {}, [value])]));
    return rows.length > 0 ? [html("h3", {}, [title]), html("dl", {}, cells)] : [];
  };
  // What is turned off is left out, but for the rules of draughts play, where "no" says something.
  const matters = optionsInForce(game).filter(
    ({ group, value }) => value !== "0" && (value !== "no" || (family === "draughts" && group === "play")),
  );
  const groups = ["play", "draws", "start", "board"].flatMap((group) =>
    section(
      words.groups[group],
      matters
        .filter((option) => option.group === group)
        .map((option) => [optionLabel(option, family), valueOf(option)]),
    ),
  );
  setText("rules-title", titleOf(game.name));
  part("rules-text").replaceChildren(
    ...[descriptionOf(game), aimOf(game), words.howToMove[family]].map((text) => html("p", {}, [text])),
    ...section(words.thisGame, [...terms(table), ...(deadline ? [[words.deadline, String(deadline)]] : [])]),
    ...groups,
  );
  byId("rules", HTMLDialogElement).showModal();
}
