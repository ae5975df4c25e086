// An evening with nobody at the laptop: twelve long names, and the smallest phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tableOf } from "./table.js";

const NAMES = [
  ...["Alexandra Montgomery", "Alexandra Mountbatten", "Bartholomew Higgins", "Christopher Robinson"],
  ...["Dominique Fitzgerald", "Elizabeth Harrington", "Francesca Castellano", "Guinevere Pemberton"],
  ...["Hieronymus Wolfgang", "Isabella Fernandez", "Jacqueline Beaumont", "Konstantinos Papas"],
];
const table = tableOf(NAMES.join());

async function more(phone, ...names) {
  await phone.tap("More");
  for (const name of names) await phone.choose(name);
}

test("every name and Split are in sight at a pick, and long names are told apart", async () => {
  const { laptop, ana } = table;
  await laptop.restartWith((text) => text.replace('"split":false', '"split":true'));
  await ana.takeOver();
  await ana.roll(4, 4);
  await ana.shows("#choices", NAMES[1]);
  const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2;
  for (const size of [
    { width: 667, height: 280 },
    { width: 375, height: 553 },
  ]) {
    await ana.page.setViewportSize(size);
    for (const part of await ana.page.locator("#choices, #choices button, #scores .name").all()) {
      assert.ok(!(await part.evaluate(isCut)));
    }
    for (const part of ["#choices .check", "#choices .seat:last-child", "#more", "#undo"]) {
      assert.ok(await ana.sees(part), part);
    }
  }
  await ana.choose("Split");
  await ana.shows('#choices [aria-pressed="true"]', "Split");
  await ana.choose(NAMES[1]);
  await laptop.hasSaved("roll44", "pick1");
  assert.ok(laptop.saved[1].split);
});

test("the dice are moved on, and the missed blank roll is put where it was", async () => {
  const { laptop, ana } = table;
  await laptop.type("61");
  await ana.shows("#prompt", "again");
  await ana.takeOver();
  await more(ana, "Has the dice", NAMES[1]);
  await ana.shows("#choices", "Where did 1 blank roll go missing?");
  await ana.choose(`Before ${NAMES[1]}’s 6-1`);
  await laptop.hasSaved("roll61", "setRoller1", "correct");
  assert.deepEqual(laptop.points, [1, ...Array(11).fill(0)]);
  await ana.shows("#prompt", `${NAMES[1]} rolls`);
});

test("points, redo, a fix and the end are under More, and a second tap on the end starts no rematch", async () => {
  const { laptop, ana, ben } = table;
  await ana.takeOver();
  await ana.roll(6, 1);
  await more(ana, "+1", NAMES[2]);
  await more(ana, "−1", NAMES[3]);
  await ana.shows("#undo", NAMES[3]);
  await ana.tap("Undo");
  await more(ana, "Redo");
  await more(ana, "Fix a roll", NAMES[0]);
  await ana.roll(5, 6);
  await more(ana);
  await ana.doubleTap("End the game", "#choices", 650);
  await laptop.hasSaved("roll16", "adjust2", "adjust3", "undo", "redo", "correct", "end");
  assert.deepEqual(laptop.points, [0, 1, 1, -1, ...Array(8).fill(0)]);
  await Promise.all([ana, ben].map((phone) => phone.shows("#rematch", "Rematch")));
  await ben.tap("Rematch", "#felt");
  await ben.shows("#prompt", `${NAMES[1]} rolls`);
  await ben.shows("#progress", "Game 2");
  await ben.shows("#scores .note", "1 win");
});

test("earlier rolls can be shown back to the first, and the newest stay", async () => {
  const { laptop, ana } = table;
  const roll = (id) => `{"die1":2,"die2":6,"id":${id + 1},"time":1,"type":"roll"}\n`;
  await laptop.restartWith((text) => text + Array.from({ length: 330 }, (_, id) => roll(id)).join(""));
  await ana.tap("Rolls", "nav");
  await ana.shows("#rolls .row:first-child .rank", /^330$/);
  for (let rows = 0; rows < 330; rows = await ana.page.locator("#rolls .row").count()) {
    const before = await ana.page.locator("#rolls .row").count();
    await ana.tap("Show earlier", "#rolls");
    await ana.shows(`#rolls .row:nth-child(${before + 1})`);
  }
  await laptop.type("45");
  await ana.shows("#rolls .row:first-child .rank", /^331$/);
  await ana.shows("#rolls .row:last-child .rank", /^1$/);
});

test("a new roll leaves the reasons being read as they are", async () => {
  const { laptop, ana } = table;
  laptop.press(..."14".repeat(65));
  await ana.shows("#scores .points", "65");
  await ana.tap(NAMES[0], "#scores");
  for (const rows of [20, 40]) {
    await ana.page
      .locator("#why .row")
      .nth(rows - 1)
      .waitFor();
    await ana.tap("Show earlier", "#why");
  }
  await ana.page.locator("#why .row").nth(59).waitFor();
  const read = ana.page.locator("#why .row").nth(30);
  await read.scrollIntoViewIfNeeded();
  const { y } = await read.boundingBox();
  await laptop.type("14");
  await ana.shows("#why h2", "66");
  assert.equal(await ana.page.locator("#why .row").count(), 61);
  assert.ok(Math.abs((await ana.page.locator("#why .row").nth(31).boundingBox()).y - y) < 2);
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
