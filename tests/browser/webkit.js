// Phone screens in WebKit, the engine of every iPhone. Playwright cannot drive Debian's WebKit, so this speaks the W3C
// WebDriver protocol to it. chromium.js offers the same functions.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { run } from "./laptop.js";
import { until } from "./until.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** One browser window. It has a display of its own, so that it takes no keys from the laptop. */
class Window {
  #home = mkdtempSync(join(tmpdir(), "tablemate-webkit-"));
  #processes = [];
  #address;

  async start() {
    // The toolbar would otherwise keep the window wider than a phone.
    const styles = join(this.#home, ".config/gtk-3.0");
    mkdirSync(styles, { recursive: true });
    writeFileSync(join(styles, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 2px; }");
    const stdio = ["ignore", "pipe", "ignore"];
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x1024x24"], { stdio });
    const [number] = await once(createInterface(display.stdout), "line");
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: this.#home,
      DISPLAY: `:${number}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    this.#processes = [driver, display];
    this.#address = `http://127.0.0.1:${port}`;
    await until("WebKitWebDriver listens", () => this.ask("GET", "/status"));
    const binary = run("sh", "-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1");
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    const { sessionId } = await this.ask("POST", "/session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
    return this;
  }

  async ask(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  evaluate(work, argument = null) {
    return this.ask("POST", "/execute/sync", { script: `return (${work})(arguments[0]);`, args: [argument] });
  }

  async stop() {
    await this.ask("DELETE", "");
    for (const each of this.#processes) if (each.kill()) await once(each, "exit");
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}

function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => window.faults.push(violatedDirective));
}

/** The browser's toolbar takes some of the window, so the window is that much larger than the page. */
async function resize(browser, size) {
  const frame = await browser.ask("GET", "/window/rect");
  const pageSize = () => browser.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const page = await pageSize();
  await browser.ask("POST", "/window/rect", {
    width: size.width + frame.width - page.width,
    height: size.height + frame.height - page.height,
  });
  await until("the page has its size", async () => {
    const { width, height } = await pageSize();
    if (width !== size.width || height !== size.height) throw new Error(`It is ${width} by ${height}.`);
    return true;
  });
}

function clickAt({ x, y }) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "mouse" }, actions }] };
}

/** Windows are slow to start, so each is used again once its screen has closed. */
export function openWebKit() {
  const started = new Set();
  const idle = [];
  const openScreen = async (link) => {
    const browser = idle.pop() ?? (await new Window().start());
    started.add(browser);
    const load = (path, body) => browser.ask("POST", path, body).then(() => browser.evaluate(noteFaults));
    await load("/url", { url: link });
    await resize(browser, { width: 360, height: 640 });
    return {
      evaluate: (work, argument) => browser.evaluate(work, argument),
      tapAt: (place) => browser.ask("POST", "/actions", clickAt(place)),
      resize: (size) => resize(browser, size),
      reload: () => load("/refresh", {}),
      back: () => browser.ask("POST", "/back", {}),
      screenshot: async (path) => writeFileSync(path, await browser.ask("GET", "/screenshot"), "base64"),
      /** Returns what the page threw and what its policy blocked, since it last loaded. */
      async close() {
        const faults = await browser.evaluate(() => {
          localStorage.clear();
          return window.faults ?? [];
        });
        await browser.ask("POST", "/url", { url: "about:blank" });
        idle.push(browser);
        return faults;
      },
    };
  };
  return { openScreen, close: () => Promise.all([...started].map((each) => each.stop())) };
}
