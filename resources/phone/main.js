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
/** A name, because ids differ from game to game. */
let myName = remembered("me");

/** @param {Standing | undefined} me */
function drawChooser(me) {
  const names = (game?.standings ?? []).map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  fill(chooser, new Option(say("whoAreYou"), ""), ...names.map((name) => new Option(say("iAm", name), name)));
  chooser.value = me?.name ?? "";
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
  fill(byId("you"), ...(me ? [avatar(me), make("b", "", String(me.points))] : []));
}

function draw(promptWithoutGame = say("noGame")) {
  const me = game?.standings.find(({ name }) => name === myName);
  drawFelt(me, promptWithoutGame);
  drawChooser(me);
  panels.setGame(game, me);
  pad?.setGame(game);
}

chooser.setAttribute("aria-label", say("whoAreYou"));
chooser.addEventListener("change", () => {
  myName = remembered("me", chooser.value);
  draw();
});
document.body.classList.toggle("plays", canPlay);
draw(say("connecting"));

void follow(
  (snapshot) => {
    if (snapshot.language !== document.documentElement.lang) location.reload(); // The page's own words came with it.
    game = "position" in snapshot ? snapshot : undefined;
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
