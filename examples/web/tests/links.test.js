// Links with random damage. FUZZ_SECONDS runs it for that long, with a fresh seed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { checkout, site } from "./support.js";

// All that the page's modules ask of a browser when they load.
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
globalThis.location = { origin: "", pathname: "" };
const { linked, linkTo } = await import(pathToFileURL(join(site, "page/links.js")));
const { pack } = await import(pathToFileURL(join(site, "page/packing.js")));

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
let state = seconds ? Date.now() % 2147483647 : 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const oneOf = (items) => items[below(items.length)];

const queries = [
  "?game=chinese-checkers&players=3&seats=person,easy,hard&rules=play-on&moves=116-105,37-38",
  "?game=english:compulsory-capture=no,board=10x8&moves=11-16&clock=300d5",
  "?game=star&seats=S+SW,N+NE&colours=2",
  "?game=frisian&position=W:WK4,31-35:B13,20,K32:+0+104&clock=60+2",
];
const kept = JSON.parse(readFileSync(join(checkout, "tests/compat/1.1/samples/kept-game.json"), "utf8"));
const oddValues = [null, -1, 0.5, 1e300, "", "mover", true, [], {}, [[]], ["person"], { 0: "length" }, { 1: 1e9 }];

function damaged(text) {
  const at = below(text.length);
  const insert = oneOf(["", "", "9", "%", "&", "=", ",", ":", "-", "(", "{", '"', "\0", "é", text.slice(at, at + 30)]);
  const changed = text.slice(0, at) + insert + text.slice(at + below(3));
  return below(2) ? changed : damaged(changed);
}

function randomAddress() {
  if (below(2)) return { search: damaged(oneOf(queries)), hash: "" };
  const change = below(2) ? { record: damaged(kept.record) } : { [oneOf(Object.keys(kept))]: oneOf(oddValues) };
  const hash = `#play=${gzipSync(JSON.stringify({ ...kept, ...change })).toString("base64url")}`;
  return { search: "", hash: below(8) ? hash : damaged(hash) };
}

test("a link that only the rules of release 1.1 allow has those, and any other has today's", async () => {
  const gameOf = async (search) => (await linked({ search, hash: "" })).sitting.tree.game();
  const swapped = await gameOf("?game=chinese-checkers&position=S:N10,60-68:S1-9,18&moves=18-10");
  assert.deepEqual([swapped.outcome.winners, swapped.deadline], [[0], 240]);
  assert.deepEqual((await gameOf("?game=star&players=4&rules=teams,all-home")).houseRules, ["teams"]);
  assert.equal((await gameOf("?game=chinese-checkers&moves=116-105")).name, "chinese-checkers");
  await assert.rejects(gameOf("?game=star&position=S:N10,60-68:S1-9,18&moves=18-10"), { code: "occupied" });
  await assert.rejects(gameOf('?game=star"][HouseRules "swap'), { code: "unknown_game" });
});

test("a damaged link is refused in words, or gives a game that can be shared again", async () => {
  const end = Date.now() + 1000 * seconds;
  let opened = 0;
  for (let run = 0; run < 2000 || Date.now() < end; ++run) {
    const address = randomAddress();
    const found = await linked(address).catch((error) => {
      assert.ok(["Error", "HopstoneError"].includes(error.name), `${JSON.stringify(address)}: ${error.stack}`);
    });
    if (!found) continue;
    ++opened;
    const again = await linked({ search: "", hash: await linkTo(found.sitting) });
    const [before, after] = [found, again].map(({ sitting }) => ({ ...pack(sitting), paused: true }));
    assert.deepEqual(after, before, JSON.stringify(address));
    for (const { sitting } of [found, again]) sitting.tree.dispose();
  }
  assert.ok(opened > 200, `only ${opened} links opened`);
});
