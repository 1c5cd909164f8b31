// Each language has words for all that the library can say.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { en } from "../page/en.js";
import { fr } from "../page/fr.js";
import { checkout, hopstone } from "./support.js";

const { Game, GameTree, games, loadTree, ruleOptions } = hopstone;

/** The names of one of the library's enums. */
function namesOf(header, name) {
  const source = readFileSync(join(checkout, "include/hopstone", header), "utf8").replace(/\/\/.*/g, "");
  return source.match(new RegExp(`enum class ${name} .*?\\{(.*?)\\}`, "s"))[1].match(/[a-z_]+/g);
}

const lacking = (table, names) => names.filter((name) => !table[name]);

for (const [language, words] of Object.entries({ en, fr })) {
  test(`every refusal, ending, event, draw rule, game and label (${language})`, () => {
    assert.deepEqual(lacking(words.refusals, namesOf("core/refusal_reason.hpp", "refusal_reason")), []);
    assert.deepEqual(lacking(words.endings, namesOf("play/outcome.hpp", "end_reason")), []);
    assert.deepEqual(lacking(words.events, namesOf("play/game_event.hpp", "event_kind")), ["move"]);
    assert.deepEqual(lacking(words.drawRules, namesOf("play/draw_rule.hpp", "draw_rule")), []);
    assert.deepEqual(
      lacking(
        words.games,
        games.map(({ name }) => name),
      ),
      [],
    );
    const page = readFileSync(join(checkout, "examples/web/index.html"), "utf8");
    assert.deepEqual(lacking(words, page.match(/(?<=data-(text|label|placeholder)=")\w+/g)), []);
  });

  test(`every rule option and value (${language})`, () => {
    const options = games.flatMap(({ name }) => ruleOptions(name));
    const names = (chosen) => chosen.map(({ name }) => name);
    const values = options.flatMap((option) => option.values);
    assert.deepEqual(lacking(words.options, names(options)), []);
    assert.deepEqual(lacking(words.without, names(options.filter(({ value }) => value === "yes"))), []);
    assert.deepEqual(lacking(words.values, values), []);
  });
}

test("every error code in French", () => {
  assert.deepEqual(lacking(fr.moveFaults, namesOf("core/errc.hpp", "errc")), []);
});

function faultOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail(`${action} was not refused`);
}

const inFrench = ({ code, message }) => fr.fault(code, message).replaceAll("\u00a0", " ");

test("rules that contradict each other are told without the names of options", () => {
  for (const changes of [
    "king-may-reverse=yes",
    "landing=just-behind",
    "priority=highest-value+most-pieces",
    "objective=first-to-crown,crowning=mid-capture",
    "capture-may-stop=yes,priority=most-pieces",
    "rows=5",
    "shape=grid,light-corner=yes",
  ]) {
    const fault = faultOf(() => new Game(`english:${changes}`));
    assert.doesNotMatch(en.fault(fault.code, fault.message), /[=-]/, changes);
    assert.doesNotMatch(inFrench(fault), /=|ces options/, changes);
  }
});

test("French has the details of faults in set-ups and links", () => {
  for (const [name, options, said] of [
    ["internat", {}, /^le jeu « internat » n’existe pas : vouliez-vous dire international \?$/],
    ["english:rows=x", {}, /^rows doit être un entier de 0 à 8, et non « x »$/],
    ["english:landing=x", {}, /^landing ne peut pas valoir « x »$/],
    ["english:foo=1", {}, /^english n’a pas d’option « foo » : choisissez parmi shape /],
    ["star:pegs=15", { players: 6 }, /^les camps N et NE se chevauchent$/],
    ["star", { houseRules: ["teams"] }, /^les équipes demandent quatre ou six joueurs/],
    ["star", { position: "S:N1:S121" }, /^la couleur \w+ doit avoir 10 pions, et en a 1$/],
    ["english", { position: "W:W99:B1" }, /^english n’a pas de case « 99 » : elles vont de 1 à 32$/],
    ["english", { position: "W:W9,9:B1" }, /^la case 9 figure deux fois$/],
    ["english", { position: "W:W9:B9" }, /^la case 9 (porte|figure)/],
    ["english", { position: "W:W9;B1" }, /^texte illisible près de « ;B1 »$/],
  ]) {
    assert.match(inFrench(faultOf(() => new Game(name, options))), said);
  }
  const line = faultOf(() => new GameTree(new Game("international")).addLine("32-28 19-23 31-26"));
  assert.equal(inFrench(line), "coup 3, « 31-26 » : la prise est obligatoire, par exemple 28x19");
});

test("French has the details of faults in records", () => {
  const { loadError, loadWarnings } = loadTree(
    '[GameType "20"] [Result "4-6"] 1. 32x28 (1. 32-20) 19-23 () 2. 28-19 14x23 3. 1O-14 *',
  );
  assert.match(inFrench(loadError), /« 1O-14 » n’est pas un coup$/);
  assert.deepEqual(loadWarnings.map(inFrench).sort(), [
    "dans une variante, « 32-20 » : la case d’arrivée est occupée",
    "le résultat « 4-6 » est hors norme, et sera noté dans OriginalResult",
    "une variante est vide",
    "« 28-19 » est une prise, mais n’est pas noté comme telle",
    "« 32x28 » est noté comme une prise, mais ne prend rien",
  ]);
});
