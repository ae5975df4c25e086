import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = 15_000;

/** Calls `check` until it gives something true, and returns that. A check that throws is tried again too. */
export async function until(what, check) {
  let cause = "";
  for (const start = Date.now(); Date.now() - start < PATIENCE; await pause(25)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      cause = error.message;
    }
  }
  throw new Error(`It never happened that ${what}. ${cause}`);
}
