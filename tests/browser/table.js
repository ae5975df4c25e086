// The real program on a home of its own, and phones in real Chromium. Everything stays on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

const programs = process.env.TABLEMATE_BUILD ?? "build/release";

/** From one die to the other, in a person's hands. */
const DIE_GAP = 300;

export function run(program, ...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
}

export class Laptop {
  home = mkdtempSync(join(tmpdir(), "tablemate-"));
  links = {};
  #process;

  /** Opens the program, on the same port as before if it has been open. */
  async open(...words) {
    const env = { ...process.env, DBUS_SESSION_BUS_ADDRESS: "disabled:", QT_QPA_PLATFORM: "xcb" };
    for (const name of ["HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"]) {
      env[name] = this.home;
    }
    const port = this.links.play ? new URL(this.links.play).port : 0;
    this.#process = spawn(join(programs, "tablemate"), ["--phones", `127.0.0.1:${port}`, ...words], {
      env: { LC_ALL: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const line of createInterface(this.#process.stdout)) {
      const [access, link] = line.split(" ");
      this.links[access] = link;
      if (access === "play") break;
    }
    this.focus("^Tablemate$");
  }

  focus(title) {
    run("timeout", "20", "xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync");
  }

  press(...keys) {
    run("xdotool", "key", "--delay", "40", ...keys);
  }

  /** At a person's pace. */
  async type(keys) {
    for (const [index, key] of [...keys].entries()) {
      if (index > 0) await pause(DIE_GAP);
      this.press(key);
    }
  }

  screenshot(path = join(this.home, "screen.png")) {
    run("import", "-window", "root", path);
    return path;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Kills the program and opens it again, with its saved game edited if need be. */
  async restartWith(edit = (text) => text) {
    await this.kill();
    writeFileSync(this.#file, edit(readFileSync(this.#file, "utf8")));
    await this.open();
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  get #file() {
    const folder = join(this.home, "tablemate/games");
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".threeman")),
    );
  }

  /** The lines of the saved game, after its header. */
  get saved() {
    return readFileSync(this.#file, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line));
  }

  /** Those lines in short, such as "roll61" and "pick2". */
  get entries() {
    return this.saved
      .filter(({ type }) => type !== "hold")
      .map((line) => `${line.type}${line.die1 ?? line.player ?? ""}${line.die2 ?? ""}`);
  }

  async hasSaved(...entries) {
    for (let tries = 0; tries < 100 && this.entries.length < entries.length; tries++) await pause(100);
    assert.deepEqual(this.entries, entries);
  }

  get points() {
    return this.score.players.map(({ points }) => points);
  }

  get score() {
    return JSON.parse(run(join(programs, "tablemate-cli"), "score", "--json", this.#file));
  }
}

export function openBrowser() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium") });
}

export class Phone {
  /** What the page threw, what its policy blocked, and what it asked of anyone but the laptop. */
  faults = [];

  static async open(browser, link, options = {}) {
    const phone = new Phone();
    phone.context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      isMobile: true,
      hasTouch: true,
      ...options,
    });
    phone.page = await phone.context.newPage();
    phone.page.setDefaultTimeout(20_000);
    phone.page.on("pageerror", (error) => phone.faults.push(error.message));
    phone.page.on(
      "console",
      (message) => /Content.Security.Policy|Trusted/.test(message.text()) && phone.faults.push(message.text()),
    );
    phone.page.on("request", (request) => request.url().startsWith(link) || phone.faults.push(request.url()));
    await phone.page.goto(link);
    return phone;
  }

  shows(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** Like every tap, this waits until the last is answered and the button is enabled. */
  async tap(name, within = "#pad") {
    await this.#isReady();
    await this.#button(name, within).tap();
  }

  choose(name) {
    return this.tap(name, "#choices");
  }

  /** Whether the middle of the first such element is on the screen, with nothing over it. */
  sees(selector) {
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    return this.page.locator(selector).first().evaluate(isOnTop);
  }

  /** The second tap lands on whatever is in that place by then. */
  async doubleTap(name, within = "#pad", gap = 120) {
    const button = this.#button(name, within);
    await this.#isReady();
    await button.tap({ trial: true });
    const { x, y, width, height } = await button.boundingBox();
    for (const wait of [gap, 0]) {
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      await pause(wait);
    }
  }

  roll(...faces) {
    return this.tap(faces.sort().join("-"));
  }

  /** A tap on a page that has yet to hear of a restart would not count, so the page catches up first. */
  async takeOver() {
    const afresh = this.page.waitForResponse(/seen=$/);
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await (await afresh).finished();
    await this.tap("Take over");
    await this.shows("#progress", "You keep score");
  }

  async entersOwnRolls(name) {
    await this.tap("I enter my own rolls");
    const told = this.page.waitForRequest("**/snapshot?*own=1*");
    await this.choose(name);
    await told;
  }

  /** Taps still arrive, and the phone hears nothing of them. */
  loseAnswers() {
    return this.page.route("**/enter", async (route) => {
      await route.fetch().catch(() => {});
      await route.abort();
    });
  }

  #button(name, within) {
    return this.page.locator(within).getByRole("button", { name }).first();
  }

  #isReady() {
    return this.page.locator("#pad.busy").waitFor({ state: "detached" });
  }
}

/** Gives each test of a file a new game, with two phones on its play link. */
export function tableOf(players) {
  const table = {};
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
    for (const phone of [table.ana, table.ben]) await phone.context.close();
    await table.laptop.remove();
    assert.deepEqual([...table.ana.faults, ...table.ben.faults], []);
  });
  return table;
}
