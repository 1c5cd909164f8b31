// Links to games: those that the page makes, which hold everything, and those that are written by hand.

/** @import { Sitting } from "./sitting.js" */

import { Game, GameTree, loadGame } from "../module/index.js";
import { words } from "./language.js";
import { pack, unpack } from "./packing.js";
import { checkSize, newSitting } from "./sitting.js";

/** After the "#", so that no server sees it or limits its length. gzip's checksum shows a link that was cut off. */
const marker = "#play=";
const mostBytes = 2 ** 22;
const parameters = ["game", "players", "colours", "position", "seats", "rules", "moves", "clock"];
/** What other sites add to the links that they pass on. */
const tracking = /^(utm_.*|.*clid|ref|source)$/;

/** @param {Sitting} sitting */
export async function linkTo(sitting) {
  const zipped = new Blob([JSON.stringify(pack(sitting))]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { origin, pathname } = location;
  return origin + pathname + marker + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} hash */
async function decoded(hash) {
  try {
    const code = atob(hash.slice(marker.length).replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = new Blob([Uint8Array.from(code, (letter) => letter.charCodeAt(0))]).stream();
    const reader = zipped.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let part; !(part = await reader.read()).done && text.length <= mostBytes;) text += part.value;
    return JSON.parse(text);
  } catch {
    throw new Error(words.linkCutOff);
  }
}

/** @param {URLSearchParams} query @param {string} name */
function countIn(query, name) {
  const text = query.get(name) ?? "";
  if (!/^\s*\d{0,6}\s*$/.test(text)) throw new Error(words.notACount(name, text));
  return Number(text);
}

/** @typedef {(name: string, rules: string | null) => Pick<Game, "name" | "houseRules"> & {deadline?: number}} Reading */

/** @type {Reading} */
const asToday = (name, rules) => ({ name, houseRules: /** @type {Game["houseRules"]} */ (rules?.split(",") ?? []) });

/** The library reads a Halma record of version 2 under the rules of release 1.1. @type {Reading} */
function asInRelease11(name, rules) {
  const tags = Object.entries({ Variant: name, HalmaRecord: "2", HouseRules: rules ?? "" });
  // Partners need four players, and come through unchanged.
  const hasTeams = /\bteams\b/i.test(rules ?? "");
  const record = tags.map(([tag, value]) => `[${tag} ${JSON.stringify(value.replace(/\bteams\b/gi, ""))}]`);
  const { game } = loadGame(`${record.join("")} *`);
  const { houseRules, deadline } = game;
  const read = { name: game.name, houseRules, deadline: deadline ?? 0 };
  if (hasTeams) houseRules.push("teams");
  game.dispose();
  return read;
}

/** Such as `?game=star&players=3&seats=person,level-1,level-8`. @param {URLSearchParams} query @param {Reading} reading */
function written(query, reading) {
  const [lastName, lastValue] = [...query].at(-1) ?? ["", ""];
  if (!lastValue && parameters.some((name) => name.startsWith(lastName))) throw new Error(words.linkCutOff);
  const named = query.get("game");
  if (!named) throw new Error(words.linkNamesNoGame);
  const { name, ...rules } = reading(named, query.get("rules"));

  const seats = query.get("seats") ?? undefined;
  const areCorners = /^[NSEW+,]+$/i.test(seats ?? "");
  const position = query.get("position") ?? undefined;
  const game = new Game(name, {
    players: countIn(query, "players"),
    coloursEach: countIn(query, "colours"),
    seats: areCorners ? seats : undefined,
    position,
    ...rules,
  });
  const clock = query.get("clock") ?? undefined;
  const sitting = newSitting(game, { seats: areCorners ? undefined : seats?.split(","), clock, position });
  sitting.end = sitting.tree.addLine(query.get("moves")?.replaceAll(",", " ") ?? "");
  sitting.blank &&= sitting.end === GameTree.root;
  return sitting;
}

/** A "+" stands for a space, but one that was pasted as it is, as in S+SW, stands for itself. @param {string} search @param {Reading} reading */
function writtenEitherWay(search, reading) {
  try {
    return written(new URLSearchParams(search), reading);
  } catch {
    return written(new URLSearchParams(search.replaceAll("+", "%2B")), reading);
  }
}

/** Such a link has no version. If only the rules of release 1.1 allow it, as with a swap, it was written then. @param {string} search */
function writtenInAnyRelease(search) {
  try {
    return writtenEitherWay(search, asToday);
  } catch (fault) {
    try {
      return writtenEitherWay(search, asInRelease11);
    } catch {
      throw fault;
    }
  }
}

/** The game of an address, if it has one, and the parameters that meant nothing. It throws if the link is wrong. @param {{search: string, hash: string}} address */
export async function linked({ search, hash }) {
  const names = [...new URLSearchParams(search).keys()].filter((name) => !tracking.test(name));
  const isMade = hash.length > 1 && (hash.startsWith(marker) || marker.startsWith(hash));
  if (!isMade && names.length === 0) return null;
  const sitting = isMade ? unpack(await decoded(hash)) : writtenInAnyRelease(search);
  checkSize(sitting.tree);
  return { sitting, ignored: isMade ? [] : names.filter((name) => !parameters.includes(name)) };
}
