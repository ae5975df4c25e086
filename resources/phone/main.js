// Shows each snapshot, and who this phone belongs to.

import { avatar, byId, canPlay, die, fill, make, say } from "./dom.js";
import { askAfresh, follow, remembered } from "./link.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";

/** @import {Game, Snapshot, Standing} from "./types.js" */

/** As long as the laptop's dice tumble. */
const THROW_TIME = 1500;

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
let shownTag = "";
let promptWithoutGame = say("connecting");

const owner = {
  isKnown: () => findMe() !== undefined,
  entersOwnRolls: () => entersOwnRolls && owner.isKnown(),
  /** @param {string} [name] Who I am, if that was not known. */
  toggleOwnRolls(name) {
    entersOwnRolls = remembered("own", owner.entersOwnRolls() ? "" : "yes") === "yes";
    become(name ?? myName);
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

/** @param {Standing} me */
function gainOf({ gain }) {
  if (!gain) return "";
  const chip = make("b", "gain", gain);
  chip.dataset.step = String(game?.steps); // So that the same gain again is a new chip.
  return chip;
}

/** @param {Standing | undefined} me */
function drawFelt(me) {
  const isMyTurn = me !== undefined && (game?.due.includes(me.id) ?? false);
  byId("felt").classList.toggle("mine", isMyTurn);
  byId("felt").classList.toggle("forPoints", game?.forPoints ?? false);
  fill(byId("prompt"), game?.prompt ?? promptWithoutGame);
  fill(byId("story"), game?.you?.remark || (game?.story ?? ""));
  fill(byId("dice"), ...(game?.dice ?? []).map(die));
  const scorer = pad?.status ?? game?.scorer;
  const turn = isMyTurn ? say("yourTurn") : "";
  const notes = game?.pad.phase === "over" ? [game.evening] : [turn, scorer, game?.evening, game?.progress];
  fill(byId("progress"), notes.filter(Boolean).join(" · "));
  byId("you").hidden = !me || !byId("rematch").hidden;
  fill(byId("you"), ...(me ? [avatar(me), make("b", "", String(me.points)), gainOf(me)] : []));
}

function draw() {
  const me = findMe();
  pad?.setGame(game);
  drawFelt(me);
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
  if (document.body.classList.contains("tumbling")) return;
  if (game?.pad.throws && latest?.game === game.game && latest.rolls === game.rolls + 1) {
    document.body.classList.add("tumbling");
    setTimeout(land, THROW_TIME);
  } else {
    land();
  }
}

function land() {
  document.body.classList.remove("tumbling");
  game = latest;
  draw();
}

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
