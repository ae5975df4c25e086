// The real program on a home of its own, and phones in real Chromium. Everything stays on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const programs = process.env.TABLEMATE_BUILD ?? "build/release";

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

  screenshot(path = join(this.home, "screen.png")) {
    run("import", "-window", "root", path);
    return path;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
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

  /** Like every tap, this waits until the button is enabled. */
  tap(name, within = "#pad") {
    return this.page.locator(within).getByRole("button", { name }).tap();
  }

  async roll(...faces) {
    for (const face of faces) await this.tap(String(face), "#keys");
  }
}
