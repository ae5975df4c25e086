// The pad. It sends each tap with the position that it was made on, and judges nothing.

import { Choices } from "./choices.js";
import { button, byId, fill, make, say, tapButton } from "./dom.js";
import { Outbox } from "./outbox.js";
import { Rolls } from "./rolls.js";
import { callForAttention, fillControls, prepareForTouch } from "./touch.js";

/** @import {Button, Game, Snapshot, Tap} from "./types.js" */

/** @typedef {{entersOwnRolls: () => boolean, toggleOwnRolls: (name?: string) => void, isKnown: () => boolean}} Owner */

/** The rolls stay on screen for this long after their last use, for a finger that was on its way to one. */
const LINGER_TIME = 3000;

/** @param {Game | undefined} game */
function keepsScore(game) {
  return game?.you?.scores === true && game.pad.phase !== "over";
}

export class Pad {
  /** @type {Game | undefined} */
  #game;
  #owner;
  #outbox;
  #choices;
  #redraw;
  #lastScored = -Infinity;
  #rolls = new Rolls((low, high) => this.#choices.takeRoll(low, high));

  /**
   * @param {Owner} owner
   * @param {(snapshot?: Snapshot) => void} redraw
   */
  constructor(owner, redraw) {
    this.#owner = owner;
    this.#redraw = redraw;
    this.#outbox = new Outbox(redraw);
    this.#choices = new Choices((tap, label) => this.#send(tap, label), redraw, owner);
    byId("keys").prepend(...this.#rolls.buttons);
    for (const [id, type] of Object.entries({
      throw: "throw",
      blank: "pass",
      takeOver: "takeOver",
      rematch: "rematch",
    })) {
      fill(byId(id), say(id));
      byId(id).addEventListener("click", () => this.#send({ type }, say(id)));
    }
    fill(byId("own"), say("ownRolls"));
    byId("own").addEventListener("click", () => this.#choices.toggleOwnRolls());
    byId("more").addEventListener("click", () => this.#choices.toggleMenu());
    for (const id of ["pad", "choices"]) prepareForTouch(byId(id));
  }

  /** Who scores, or what is on its way. */
  get status() {
    if (this.#outbox.sending) return say("sending", this.#outbox.sending.label);
    return this.#game?.you?.scores ? say("youScore") : undefined;
  }

  /** @param {Game | undefined} game */
  setGame(game) {
    const isTakenFrom = this.#game?.you?.scores && !game?.you?.scores && game?.steps === this.#game.steps;
    if (isTakenFrom) callForAttention();
    if (keepsScore(this.#game) && !keepsScore(game)) {
      this.#lastScored = performance.now();
      setTimeout(() => this.#redraw(), LINGER_TIME + 50);
    }
    if (game?.position !== this.#game?.position) this.#choices.followGame();
    this.#game = game;
    this.#drawMissed();
    byId("pad").hidden = !game?.you;
    byId("rematch").hidden = game?.pad.phase !== "over";
    this.#choices.draw(game);
    if (game?.you) this.#draw(game, keepsScore(game));
  }

  /**
   * @param {Tap} tap
   * @param {string} label
   */
  #send(tap, label) {
    if (!this.#outbox.isBusy) this.#choices.closeMenu();
    this.#outbox.send({ ...tap, position: this.#game?.position }, label);
  }

  /**
   * @param {Button} offered
   * @param {boolean} isEnabled
   */
  #button({ label, tap, asks }, isEnabled) {
    /** @param {Tap} each */
    const act = (each) => (asks ? this.#choices.askWho(asks, each, label) : this.#send(each, label));
    return tapButton(act, isEnabled ? tap : null, label);
  }

  #drawMissed() {
    const lines = this.#outbox.missed.map((line) => make("p", "", line));
    const dismiss = button("", () => this.#outbox.dismissMissed(), say("dismiss"));
    fill(byId("missed"), ...(lines.length > 0 ? [make("div", "grow", ...lines), dismiss] : []));
  }

  /**
   * @param {Game} game
   * @param {boolean} scores
   */
  #draw({ pad, you, forPoints }, scores) {
    const isOver = pad.phase === "over";
    const isFixing = this.#choices.isFixing;
    const isRollDue = scores && pad.picks.length === 0 && !this.#choices.isMenuOpen;
    // Between one's own turns the rolls stay in their places, so that none appears under a finger.
    const lingers = performance.now() - this.#lastScored < LINGER_TIME;
    const showsRolls = isFixing || scores || lingers || (this.#owner.entersOwnRolls() && !isOver);
    byId("pad").className = showsRolls ? "full" : "short";
    byId("pad").classList.toggle("busy", this.#outbox.isBusy);
    byId("pad").classList.toggle("throws", pad.throws === true && !isFixing);
    byId("throw").toggleAttribute("disabled", !isRollDue);
    byId("pad").classList.toggle("fixing", isFixing);
    this.#rolls.draw(forPoints || isFixing ? [] : pad.rolls, isRollDue || isFixing, this.#outbox.sending?.label);
    byId("blank").toggleAttribute("disabled", !isRollDue || forPoints);
    byId("takeOver").hidden = you?.scores ?? false;
    byId("own").setAttribute("aria-pressed", String(this.#owner.entersOwnRolls()));
    const undo = { label: you?.undo ?? say("undo"), tap: { type: "undo" } };
    fillControls(byId("undo"), this.#button(undo, you?.undo !== undefined));
    fillControls(byId("buttons"), ...pad.buttons.map((offered) => this.#button(offered, scores)));
    fill(byId("more"), say(this.#choices.isMenuOpen ? "close" : "more"));
    byId("more").setAttribute("aria-expanded", String(this.#choices.isMenuOpen));
  }
}
