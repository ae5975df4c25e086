// Shows each snapshot, and who this phone belongs to.

import { byId, canPlay, fill, keepWhole, say } from "./dom.js";
import { drawFelt } from "./felt.js";
import { askAfresh, follow, remembered } from "./link.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";
import { noteButtons, REST_TIME } from "./touch.js";

/** @import {Game, Snapshot, Standing} from "./types.js" */

/** As long as the laptop's dice tumble. */
const THROW_TIME = 1500;
/** How long the throw that ends a game is shown before the result. */
const LAST_THROW_TIME = 2500;

const panels = new Panels();
const chooser = /** @type {HTMLSelectElement} */ (byId("me"));

/** @type {Game | undefined} */
let game;
/** Within a game I am known by my id, which outlasts a change of name. Ids differ from game to game. */
let myName = remembered("me");
let mySeat = remembered("seat");
let entersOwnRolls = remembered("own") === "yes";
/** It is ahead of `game` while a throw is in the air. @type {Game | undefined} */
let latest;
/** Set while a throw is being shown, with the step that comes next. @type {{since: number, next: () => void} | undefined} */
let throwing;
let shownTag = "";
let promptWithoutGame = say("connecting");

const owner = {
  isKnown: () => findMe() !== undefined,
  entersOwnRolls: () => entersOwnRolls && owner.isKnown(),
  become,
  toggleOwnRolls() {
    entersOwnRolls = remembered("own", owner.entersOwnRolls() ? "" : "yes") === "yes";
    become(myName);
  },
};
const pad = canPlay ? new Pad(owner, (snapshot) => (snapshot ? show(snapshot) : draw())) : undefined;

/** @param {string} name */
function become(name) {
  myName = remembered("me", name);
  mySeat = remembered("seat", "");
  draw();
  askAfresh(); // The laptop learns of it with the next request.
}

/** @param {Standing} player */
function seatOf({ id }) {
  return `${game?.game} ${id}`;
}

function findMe() {
  const players = game?.standings ?? [];
  const me = players.find((player) => seatOf(player) === mySeat) ?? players.find(({ name }) => name === myName);
  if (me) {
    myName = remembered("me", me.name);
    mySeat = remembered("seat", seatOf(me));
  }
  return me;
}

/** @param {Standing | undefined} me */
function drawChooser(me) {
  const names = (game?.standings ?? []).map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  fill(chooser, new Option(say("whoAreYou"), ""), ...names.map((name) => new Option(say("iAm", name), name)));
  chooser.value = me?.name ?? "";
}

function draw() {
  const me = findMe();
  keepWhole((game?.standings ?? []).map(({ name }) => name));
  pad?.setGame(game);
  drawFelt(game, me, { prompt: promptWithoutGame, status: pad?.status });
  drawChooser(me);
  panels.setGame(game, me);
}

/**
 * The answer to a tap brings a snapshot too, so an older one can arrive after a newer.
 * @param {Snapshot} snapshot
 */
function show(snapshot) {
  const [run, count] = snapshot.tag.split(".");
  const [shownRun, shownCount] = shownTag.split(".");
  if (run !== shownRun || Number(count) >= Number(shownCount)) {
    if (snapshot.language !== document.documentElement.lang) location.reload(); // The page's own words came with it.
    shownTag = snapshot.tag;
    latest = "game" in snapshot ? snapshot : undefined;
    promptWithoutGame = say("noGame");
  }
  if (throwing) return;
  if (game?.pad.throws && latest?.game === game.game && latest.rolls === game.rolls + 1) {
    document.body.classList.add("tumbling");
    holdThrow(THROW_TIME, showLastThrow);
  } else {
    catchUp();
  }
}

/**
 * Keeps what is on the screen for a time, or until a tap hurries it.
 * @param {number} time
 * @param {() => void} then
 */
function holdThrow(time, then) {
  const next = () => {
    clearTimeout(timer);
    throwing = undefined;
    document.body.classList.remove("tumbling");
    then();
  };
  const timer = setTimeout(next, time);
  throwing = { since: performance.now(), next };
}

function showLastThrow() {
  if (!game || latest?.lastThrow === undefined) return catchUp();
  game = { ...latest, prompt: say("lastThrow"), story: latest.lastThrow, evening: "", pad: game.pad };
  draw();
  holdThrow(LAST_THROW_TIME, catchUp);
}

function catchUp() {
  noteButtons();
  game = latest;
  draw();
}

// While a throw is being shown the buttons are out of date, so a tap on one only hurries the throw, as on the laptop.
for (const id of ["pad", "choices"]) {
  /** @param {Event} event */
  const hurry = (event) => {
    if (!throwing) return;
    event.stopPropagation();
    if (performance.now() - throwing.since > REST_TIME) throwing.next();
  };
  byId(id).addEventListener("click", hurry, { capture: true });
}
addEventListener("resize", draw);
chooser.setAttribute("aria-label", say("whoAreYou"));
chooser.addEventListener("change", () => become(chooser.value));
document.body.classList.toggle("plays", canPlay);
byId("tooOld").remove();
draw();

void follow(
  () => ({ me: myName, ...(entersOwnRolls ? { own: "1" } : {}) }),
  show,
  (contact) => {
    document.body.dataset.contact = contact;
    byId("trouble").hidden = contact !== "cutOff";
    fill(byId("trouble"), say("cutOff"));
    if (contact === "expired") {
      game = latest = undefined;
      promptWithoutGame = say("expired");
      draw();
    }
  },
);
