// Phone screens in Chromium, through Playwright. webkit.js offers the same functions.

import { chromium } from "playwright-core";
import { run } from "./laptop.js";

export async function openChromium() {
  const executablePath = process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium");
  const browser = await chromium.launch({ executablePath });
  return { openScreen: (link, options) => openScreen(browser, link, options), close: () => browser.close() };
}

async function openScreen(browser, link, options) {
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content.Security.Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(link) || faults.push(request.url()));
  await page.goto(link);
  return {
    evaluate: (work, argument) => page.evaluate(work, argument),
    tapAt: ({ x, y }) => page.touchscreen.tap(x, y),
    resize: (size) => page.setViewportSize(size),
    reload: () => page.reload(),
    back: () => page.goBack(),
    screenshot: (path) => page.screenshot({ path }),
    /** Returns what the page threw, what its policy blocked, and what it asked of anyone but the laptop. */
    close: () => context.close().then(() => faults),
  };
}
