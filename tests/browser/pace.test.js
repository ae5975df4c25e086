// What goes wrong at a real table, each with its real timing and in a game of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { tableOf } from "./table.js";

const table = tableOf("Ana,Ben,Cy");

test("a typist who looks up cannot enter a phone's rolls again", async () => {
  const { laptop, ana } = table;
  await ana.takeOver();
  await ana.roll(2, 5);
  await ana.roll(1, 4);
  await laptop.type("2514");
  await ana.roll(2, 5);
  await laptop.hasSaved("roll25", "roll14", "roll25");
});

test("a double tap rolls once, passes once, undoes once and picks nobody", async () => {
  const { laptop, ana } = table;
  await ana.doubleTap("Take over", "#pad", 650);
  await ana.doubleTap("1-6");
  await ana.doubleTap("Blank roll");
  await ana.doubleTap("Undo");
  await ana.doubleTap("2-2", "#pad", 650);
  await ana.doubleTap("Cy", "#choices", 650);
  await pause(1000);
  assert.deepEqual(laptop.entries, ["roll16", "pass", "undo", "roll22", "pick2"]);
  assert.equal(await ana.page.locator("#missed").isVisible(), false);
});

test("of two rolls in a gap in the Wi-Fi, the first counts and the second is named until dismissed", async () => {
  const { laptop, ana } = table;
  await ana.takeOver();
  await ana.context.setOffline(true);
  await ana.roll(1, 6);
  await ana.shows("#progress", "Sending 1-6");
  await pause(1000);
  await ana.page.getByRole("button", { name: "2-5" }).tap();
  await ana.context.setOffline(false);
  await laptop.hasSaved("roll16");
  await ana.page.reload();
  await ana.shows("#missed", "Not counted: 2-5");
  await ana.tap("OK", "#missed");
  await ana.page.locator("#missed").waitFor({ state: "hidden" });
});

test("a slow tap that someone has overtaken does not count, and says so", async () => {
  const { laptop, ana, ben } = table;
  await ana.takeOver();
  await ana.page.route("**/enter", (route) => route.abort());
  await ana.roll(1, 6);
  await ben.takeOver();
  await ben.roll(1, 6);
  await laptop.hasSaved("roll16");
  await ana.page.unrouteAll();
  await ana.shows("#missed", "Not counted: 1-6. The game had moved on.");
  assert.deepEqual(laptop.entries, ["roll16"]);
});

test("equal rolls from players who enter their own both count", async () => {
  const { laptop, ana, ben } = table;
  await ana.entersOwnRolls("Ana");
  await ben.entersOwnRolls("Ben");
  await ana.takeOver();
  await ana.roll(2, 6);
  await ben.roll(2, 6);
  await ana.shows("#progress", "The laptop keeps score");
  await laptop.type("26");
  await ana.shows("#progress", "Your turn · You keep score");
  await laptop.hasSaved("roll26", "roll26", "roll26");
});

test("split dice are one roll, and the phone asks whose is whose", async () => {
  const { laptop, ana } = table;
  await laptop.restartWith((text) => text.replace('"split":false', '"split":true'));
  await ana.takeOver();
  await ana.roll(2, 2);
  await ana.choose("Split");
  await ana.choose("Ben");
  await ana.shows("#prompt", "second");
  await ana.choose("Cy");
  await ana.roll(2, 5);
  await ana.shows("#choices", "Who rolled the 5?");
  await ana.choose("Ben");
  await laptop.hasSaved("roll22", "pick1", "pick2", "roll52");
  assert.deepEqual(laptop.points, [0, 5, 2]);
});

test("a roll that was saved as the laptop went down counts once", async () => {
  const { laptop, ana } = table;
  await ana.takeOver();
  await ana.loseAnswers();
  await ana.roll(6, 1);
  await laptop.hasSaved("roll16");
  await ana.shows("#progress", "Sending");
  await laptop.restartWith();
  await ana.page.unrouteAll({ behavior: "ignoreErrors" });
  await ana.shows("#progress", "The laptop keeps score");
  assert.deepEqual(laptop.entries, ["roll16"]);
  assert.equal(await ana.page.locator("#missed").isVisible(), false);
});

test("a roll that never arrived is named after a restart and a reload", async () => {
  const { laptop, ana } = table;
  await ana.takeOver();
  await ana.page.route("**/enter", (route) => route.abort());
  await ana.roll(6, 1);
  await laptop.restartWith();
  await ana.page.reload();
  await ana.shows("#progress", "Sending");
  await ana.page.unrouteAll();
  await ana.shows("#missed", "Not counted: 1-6");
  assert.deepEqual(laptop.entries, []);
});

test("rolls that wait for a pick outlast a kill, and a phone can make the pick", async () => {
  const { laptop, ana } = table;
  await laptop.type("44652514");
  await ana.shows("#prompt", "picks");
  await pause(300);
  await laptop.restartWith();
  await ana.takeOver();
  await ana.shows("#undo", "Drop 6-5, 2-5, 1-4");
  await ana.choose("Ben");
  await laptop.hasSaved("roll44", "pick1", "roll65", "roll25", "roll14");
});

test("at a table with no dice, a phone throws, and the result waits for the dice", async () => {
  const { laptop, ana } = table;
  await laptop.restartWith((text) => text.replace("{", '{"appThrows":true,'));
  await ana.entersOwnRolls("Ana");
  await ana.takeOver();
  await ana.doubleTap(/^Roll$/, "#pad", 650);
  await ana.shows("#story", "You keep score now");
  await ana.shows("#dice .die");
  assert.deepEqual(
    laptop.saved.map(({ byApp, byPhone }) => byApp && byPhone),
    [true],
  );
});

test("a phone marks its own player's points, and charges anyone with a rule", async () => {
  const { laptop, ana, ben } = table;
  const rule = '{"effect":"points","name":"No swearing","on":"button","points":1,"target":"picked"}';
  await laptop.restartWith((text) => text.replace('],"selfPick"', `,${rule}],"selfPick"`));
  await ana.page.selectOption("#me", "Ana");
  await ben.page.selectOption("#me", "Ben");
  await ana.takeOver();
  await ana.roll(2, 2);
  await ana.tap("No swearing");
  await ana.shows("#choices", "who gets 1 point?");
  await ana.choose("Ben");
  await ben.shows("#you .gain", "+1");
  assert.equal(await ana.page.locator(".gain").count(), 0);
  await ana.shows("#prompt", "Ana picks");
});
