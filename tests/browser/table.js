import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { Laptop } from "./laptop.js";
import { Phone, openBrowser } from "./phone.js";

/** Gives each test of a file a new game, with the phones `ana` and `ben` on its play link. */
export function tableOf(players) {
  const table = {
    /** Restarts the laptop with its saved game edited, and waits until both phones have caught up. */
    async restartWith(edit) {
      await table.laptop.restartWith(edit);
      for (const phone of [table.ana, table.ben]) await phone.wake();
    },
  };
  let browser;
  before(async () => (browser = await openBrowser()));
  after(() => browser.close());
  beforeEach(async () => {
    table.laptop = new Laptop();
    await table.laptop.open("--players", players);
    for (const name of ["ana", "ben"]) {
      table[name] = await Phone.open(browser, table.laptop.links.play);
      await table[name].shows("#progress", "The laptop keeps score");
    }
  });
  afterEach(async () => {
    await table.laptop.remove();
    const faults = [...(await table.ana.close()), ...(await table.ben.close())];
    assert.deepEqual(faults, []);
  });
  return table;
}

/** Edits of a saved game, for restartWith(). */
export const withSplitting = (text) => text.replace('"split":false', '"split":true');
export const withNoDice = (text) => text.replace("{", '{"appThrows":true,');

/** Adds these entries to a saved game that has none. */
export function withEntries(...entries) {
  return (text) =>
    text + entries.map((entry, index) => `${JSON.stringify({ id: index + 1, time: 1, ...entry })}\n`).join("");
}

export function roll(die1, die2, more = {}) {
  return { type: "roll", die1, die2, ...more };
}
