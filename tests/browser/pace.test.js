// What goes wrong at a real table, each with its real timing and in a game of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { ROLL_GAP, tableOf } from "./table.js";

const table = tableOf("Ana,Ben,Cy");

test("a typist's copy of a phone's doubles is not the roll for points", async () => {
  const { laptop, ana } = table;
  await ana.roll(4, 4);
  await pause(800);
  await laptop.type("44");
  await pause(1500);
  await laptop.type("c");
  await ana.shows("#prompt", "Cy rolls for points");
  await pause(ROLL_GAP);
  assert.deepEqual(laptop.entries, ["roll44", "pick2"]);
});

test("two phones and the laptop make one roll, and a copy can be counted after all", async () => {
  const { laptop, ana, ben } = table;
  await Promise.all([ana.roll(6, 1), pause(700).then(() => laptop.type("61")), pause(1400).then(() => ben.roll(1, 6))]);
  await ben.shows("#step", "Counted already: Ana’s 6-1");
  assert.deepEqual(laptop.entries, ["roll61"]);
  await ben.tap("It happened again: count it");
  await laptop.hasSaved("roll61", "roll16");
});

test("different faces for one roll are said on both phones, and either can be kept", async () => {
  const { laptop, ana, ben } = table;
  await Promise.all([ana.roll(6, 1), pause(600).then(() => ben.roll(5, 2))]);
  await ana.shows("#step.warning", "someone else entered 5-2");
  await ben.shows("#step.warning", "Someone has just entered Ana’s 6-1");
  await ben.tap("It was 5-2");
  await laptop.hasSaved("roll61", "correct");
  await ana.page.locator("#dice").getByRole("img", { name: "5" }).waitFor();
});

test("a double tap passes once and undoes once", async () => {
  const { laptop, ana } = table;
  await ana.roll(6, 1);
  await pause(ROLL_GAP);
  await ana.doubleTap("Blank roll");
  await pause(ROLL_GAP);
  await ana.doubleTap("Undo");
  await pause(1000);
  assert.deepEqual(laptop.entries, ["roll61", "pass", "undo"]);
});

test("a double tap on a die leaves no stray die, and picks nobody", async () => {
  const { laptop, ana } = table;
  const place = await ana.page.locator("#keys").boundingBox();
  await ana.roll(4);
  await pause(400);
  await ana.doubleTap("4", "#keys");
  await ana.shows("#step", "An extra 4 was dropped");
  assert.deepEqual(await ana.page.locator("#keys").boundingBox(), place);
  await ana.doubleTap("Cy");
  await pause(ROLL_GAP);
  await ana.roll(2, 6);
  await laptop.hasSaved("roll44", "pick2", "roll26");
});

test("a phone that is a second late starts no wrong roll, and picks nobody", async () => {
  const { laptop, ana } = table;
  for (const [first, second] of ["25", "66"]) {
    await laptop.type(first + second);
    await pause(1000);
    await ana.roll(first, second);
    await ana.shows("#step", "Counted already");
    await pause(ROLL_GAP);
  }
  assert.deepEqual(laptop.entries, ["roll25", "roll66"]);
});

test("two people who undo one roll take back one roll", async () => {
  const { laptop, ana, ben } = table;
  await laptop.type("6125");
  await pause(ROLL_GAP);
  await ana.tap("Undo Ana’s 2-5");
  await pause(900);
  await ben.tap("Undo");
  await ben.shows("#step", "Undone already: Ana’s 2-5");
  assert.deepEqual(laptop.entries, ["roll61", "roll25", "undo"]);
});

test("split dice meet, each from its roller's phone and in either order", async () => {
  const { laptop, ana, ben } = table;
  await laptop.restartWith((text) => text.replace('"split":false', '"split":true'));
  await ana.page.selectOption("#me", "Ana");
  await ben.page.selectOption("#me", "Ben");
  await ana.roll(2, 2);
  await ana.tap("Split");
  await ana.tap("Ana", "#choices");
  await ana.shows("#prompt", "second");
  await ana.tap("Ben", "#choices");
  await Promise.all([ana, ben].map((phone) => phone.shows("#step", "Tap your die")));
  await ben.roll(5);
  await ben.shows("#step", "Tap Ana’s die");
  await pause(ROLL_GAP);
  await ana.roll(3);
  await laptop.hasSaved("roll22", "pick0", "pick1", "roll35");
});

test("a roll that was saved as the laptop went down counts once", async () => {
  const { laptop, ana } = table;
  await ana.loseAnswers();
  await ana.roll(6, 1);
  await laptop.hasSaved("roll61");
  await ana.shows("#step", "Sending");
  await laptop.restartWith();
  await ana.page.unrouteAll();
  await ana.shows("#step", "Tap the first die");
  await ana.shows("#story", "Cy");
  assert.deepEqual(laptop.entries, ["roll61"]);
});

test("a roll that never arrived is sent after a restart and a reload", async () => {
  const { laptop, ana } = table;
  await ana.page.route("**/enter", (route) => route.abort());
  await ana.roll(6, 1);
  await laptop.restartWith();
  await ana.page.reload();
  await ana.shows("#step", "Sending");
  await ana.page.unrouteAll();
  await ana.shows("#step", "Tap the first die");
  assert.deepEqual(laptop.entries, ["roll61"]);
});

test("a phone marks its own player's points, and charges anyone with a rule", async () => {
  const { laptop, ana, ben } = table;
  const rule = '{"effect":"points","name":"No swearing","on":"button","points":1,"target":"picked"}';
  await laptop.restartWith((text) => text.replace('],"selfPick"', `,${rule}],"selfPick"`));
  await ana.page.selectOption("#me", "Ana");
  await ben.page.selectOption("#me", "Ben");
  await ana.roll(2, 2);
  await ana.tap("No swearing");
  await ana.shows("#choices", "who gets 1 point?");
  await ana.tap("Ben", "#choices");
  await ben.shows("#you .gain", "+1");
  assert.equal(await ana.page.locator(".gain").count(), 0);
  await ana.shows("#prompt", "Ana picks");
});

test("a lone die is called on its own phone, and can be completed in its place", async () => {
  const { laptop, ana, ben } = table;
  await ana.roll(4);
  await ana.shows("#step.warning", "Only one die so far: 4");
  await ben.shows("#step", "Tap the first die");
  await pause(1000);
  await ana.roll(2, 5);
  await ana.shows("#step.warning", "A lone 4 was left over");
  await ana.tap("4-5");
  await ben.shows("#story", "Ana +1");
  assert.equal(laptop.score.rolls, 2);
  assert.deepEqual(laptop.points, [1, 0, 0]);
});
