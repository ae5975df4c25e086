// Shows each snapshot, and who this phone belongs to.

import { avatar, byId, canPlay, die, fill, make, say } from "./dom.js";
import { follow, remembered } from "./link.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";

/** @import {Game, Standing} from "./types.js" */

const pad = canPlay ? new Pad() : undefined;
const panels = new Panels();
const chooser = /** @type {HTMLSelectElement} */ (byId("me"));

/** @type {Game | undefined} */
let game;
/** Within a game I am known by my id, which outlasts a change of name. Ids differ from game to game. */
let myName = remembered("me");
let mySeat = remembered("seat");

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

/**
 * @param {Standing | undefined} me
 * @param {string} promptWithoutGame
 */
function drawFelt(me, promptWithoutGame) {
  const isMyTurn = me !== undefined && (game?.due.includes(me.id) ?? false);
  byId("felt").classList.toggle("mine", isMyTurn);
  byId("felt").classList.toggle("forPoints", game?.forPoints ?? false);
  fill(byId("prompt"), game?.prompt ?? promptWithoutGame);
  fill(byId("story"), game?.story ?? "");
  fill(byId("dice"), ...(game?.dice ?? []).map(die));
  fill(byId("progress"), [isMyTurn ? say("yourTurn") : "", game?.progress].filter(Boolean).join(" · "));
  byId("you").hidden = !me;
  fill(byId("you"), ...(me ? [avatar(me), make("b", "", String(me.points)), gainOf(me)] : []));
}

function draw(promptWithoutGame = say("noGame")) {
  const me = findMe();
  drawFelt(me, promptWithoutGame);
  drawChooser(me);
  panels.setGame(game, me);
  pad?.setGame(game, me);
}

chooser.setAttribute("aria-label", say("whoAreYou"));
chooser.addEventListener("change", () => {
  myName = remembered("me", chooser.value);
  mySeat = remembered("seat", "");
  draw();
});
document.body.classList.toggle("plays", canPlay);
byId("tooOld").remove();
draw(say("connecting"));

void follow(
  (snapshot) => {
    if (snapshot.language !== document.documentElement.lang) location.reload(); // The page's own words came with it.
    game = "game" in snapshot ? snapshot : undefined;
    draw();
  },
  (contact) => {
    document.body.dataset.contact = contact;
    byId("trouble").hidden = contact !== "cutOff";
    fill(byId("trouble"), say("cutOff"));
    pad?.setInContact(contact === "current");
    if (contact === "expired") {
      game = undefined;
      draw(say("expired"));
    }
  },
);
