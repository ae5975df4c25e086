// Saves three phones side by side, for the docs.

import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Laptop, run } from "./laptop.js";
import { Phone, openBrowser } from "./phone.js";

const laptop = new Laptop();
const browser = await openBrowser();
await laptop.open("--players", "Ana,Ben,Cy,Dev");
const phones = [
  await Phone.open(browser, laptop.links.play),
  await Phone.open(browser, laptop.links.play, { colorScheme: "dark" }),
  await Phone.open(browser, laptop.links.watch),
];
await phones[0].becomes("Ben");
laptop.press(..."455644d5234");
await pause(1500);
await phones[0].takeOver();
await phones[0].roll(2, 5);
await phones[1].tap("Rolls", "nav");
await phones[2].tap("Ana", "#scores");
await pause(1500);
const parts = phones.map((_, index) => join(laptop.home, `${index}.png`));
await Promise.all(phones.map((phone, index) => phone.screen.screenshot(parts[index])));
run("convert", ...parts, "-bordercolor", "#545c67", "-border", "8", "+append", "-strip", process.argv[2]);
for (const phone of phones) await phone.close();
await browser.close();
await laptop.remove();
