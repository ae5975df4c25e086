// At a table with no dice nobody keeps score, and each phone throws for its own player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { roll, tableOf, withEntries, withNoDice, withSplitting } from "./table.js";

const table = tableOf("Ana,Ben,Cy");

async function begin(edit = (text) => text) {
  await table.restartWith((text) => edit(withNoDice(text)));
  await table.ana.becomes("Ana");
  await table.ben.tap("Who are you?");
  await table.ben.choose("Ben");
  await table.ben.wake();
}

test("a phone has Roll on its turn and only then, and cannot change what it threw", async () => {
  const { laptop, ana, ben } = table;
  await begin();
  assert.deepEqual(
    (await ben.all("#keys button")).map(({ text }) => text),
    ["Not your roll", "More", "Undo"],
  );
  await ben.tapAtOnce("Not your roll");
  await ben.shows("#missed", "Not counted: Roll. It is Ana’s roll.");
  await ana.tapRepeatedly("Roll");
  await ana.shows("#dice .die");
  assert.deepEqual(
    laptop.saved.map(({ byApp, byPhone }) => byApp && byPhone),
    [true],
  );
  await ana.more("Fix a roll", "Ana");
  await ana.shows("#choices", "their faces cannot be changed");
  assert.deepEqual(await ana.all("#pad .roll"), []);
});

test("split dice are thrown by their two holders, and the log says when the laptop threw", async () => {
  const { laptop, ana, ben } = table;
  await begin((text) => withEntries(roll(2, 2, { byApp: true }))(withSplitting(text)));
  assert.deepEqual(await ben.all("#choices"), []);
  await ana.choose("Split");
  await ana.choose("Ben");
  await ana.shows("#prompt", "second");
  await ana.choose("Cy");
  await ben.tap("Roll");
  await ben.shows("#prompt", "Cy rolls the other die");
  await ben.shows("#throw", "Not your roll");
  const { face } = laptop.saved.at(-1).thrownDie;
  await table.restartWith();
  laptop.press("space");
  await ana.tap("Rolls", "nav");
  await ana.shows("#rolls .row", "Ben and Cy, a die each (the laptop threw)");
  assert.equal(laptop.saved.at(-1).die1, face);
});

test("the last throw is shown before the result", async () => {
  const { ana, ben } = table;
  await begin(withEntries({ type: "setGoal", goal: { unit: "rolls", amount: 1 }, fromNow: true }));
  await ana.tap("Roll");
  await ben.shows("#prompt", "The last roll of the game");
  assert.equal((await ben.all("#dice .die")).length, 2);
  await ben.shows("#prompt", "wins");
});
