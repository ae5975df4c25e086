// An evening with nobody at the laptop: twelve long names, and the smallest phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { ROLL_GAP, tableOf } from "./table.js";

const NAMES = [
  ...["Alexandra Montgomery", "Alexandra Mountbatten", "Bartholomew Higgins", "Christopher Robinson"],
  ...["Dominique Fitzgerald", "Elizabeth Harrington", "Francesca Castellano", "Guinevere Pemberton"],
  ...["Hieronymus Wolfgang", "Isabella Fernandez", "Jacqueline Beaumont", "Konstantinos Papas"],
];
const table = tableOf(NAMES.join());

async function more(phone, ...names) {
  for (const name of ["More", ...names]) await phone.tap(name);
}

test("picks tell long names apart, and some standings stay in sight", async () => {
  const { laptop, ana } = table;
  await ana.roll(4, 4);
  await ana.shows("#choices", NAMES[1]);
  for (const size of [
    { width: 375, height: 553 },
    { width: 667, height: 280 },
  ]) {
    await ana.page.setViewportSize(size);
    const isCut = (button) => button.scrollWidth > button.clientWidth || button.scrollHeight > button.clientHeight;
    for (const button of await ana.page.locator("#choices button").all()) assert.ok(!(await button.evaluate(isCut)));
    for (const part of ["#prompt", "#scores .row", "#keys", "#more"]) assert.ok(await ana.sees(part), part);
  }
  await ana.tap(NAMES[1], "#choices");
  await laptop.hasSaved("roll44", "pick1");
});

test("the dice are moved on, and the missed blank roll is put where it was", async () => {
  const { laptop, ana } = table;
  await laptop.type("61");
  await pause(ROLL_GAP);
  await more(ana, "Has the dice", NAMES[1]);
  await ana.shows("#choices", "Where did 1 blank roll go missing?");
  await ana.tap("Before roll 1");
  await laptop.hasSaved("roll61", "setRoller1", "correct");
  assert.deepEqual(laptop.points, [1, ...Array(11).fill(0)]);
  await ana.shows("#prompt", `${NAMES[1]} rolls`);
});

test("points, redo, a fix, the end and a rematch are under More", async () => {
  const { laptop, ana, ben } = table;
  await ana.roll(6, 1);
  await more(ana, "+1", NAMES[2]);
  await more(ana, "−1", NAMES[3]);
  await ana.shows("#undo", NAMES[3]);
  await ana.tap("Undo");
  await more(ana, "Redo");
  await more(ana, "Fix a roll", NAMES[0]);
  await ana.page.locator(".faces").getByRole("button", { name: "5" }).last().tap();
  await ana.tap("Apply");
  await more(ana, "End the game");
  await laptop.hasSaved("roll61", "adjust2", "adjust3", "undo", "redo", "correct", "end");
  assert.deepEqual(laptop.points, [0, 1, 1, -1, ...Array(8).fill(0)]);
  await Promise.all([ana, ben].map((phone) => phone.shows("#choices", "Rematch")));
  await ana.tap("Rematch");
  await ben.shows("#prompt", `${NAMES[1]} rolls`);
});

test("rolls are numbered, and earlier ones can be shown", async () => {
  const { laptop, ana } = table;
  laptop.press(..."26".repeat(25));
  await ana.tap("Rolls", "nav");
  await ana.shows("#rolls .row:first-child .rank", /^25$/);
  await ana.tap("Show earlier", "#rolls");
  await ana.shows("#rolls .row:last-child .rank", /^1$/);
});

test("Back leaves the reasons and not the site", async () => {
  const { ana } = table;
  await ana.tap(NAMES[0], "#scores");
  await ana.shows("#why h2", "Why");
  await ana.page.goBack();
  await ana.shows("#scores .name", NAMES[0]);
});

test("who I am outlasts a new name", async () => {
  const { laptop, ana } = table;
  await ana.page.selectOption("#me", NAMES[1]);
  await laptop.restartWith((text) => `${text}{"id":1,"name":"Sasha","player":1,"time":1,"type":"rename"}\n`);
  await ana.shows("#scores .me", "Sasha");
});

test("the prompt stays in sight while the phone is cut off", async () => {
  const { ana } = table;
  await ana.context.setOffline(true);
  await ana.shows("#trouble", "Cut off");
  assert.ok(await ana.sees("#prompt"));
});

test("a browser that cannot run the script says what it needs", async () => {
  const { ana } = table;
  assert.equal(await ana.page.locator("#tooOld").count(), 0);
  await ana.page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "?" }));
  await ana.page.reload();
  await ana.shows("#tooOld", "iOS 15");
  ana.faults.length = 0;
});
