// The dice pad. It offers what the laptop lists, and judges nothing.

import { avatar, button, byId, die, fill, make, say } from "./dom.js";
import { send } from "./link.js";

/** @import {Entry, Game} from "./types.js" */

const FACES = [1, 2, 3, 4, 5, 6];
/** After someone else's entry, a tap that was already on its way must not answer the next prompt. */
const HOLD_TIME = 800;
const MESSAGE_TIME = 5000;

export class Pad {
  /** @type {Game | undefined} */
  #game;
  #inContact = false;
  #loneDie = 0;
  #splitting = false;
  #message = "";
  #isWarning = false;
  #isHeld = false;
  #isSending = false;
  /** The position that this phone has answered. The pad rests until the game has left it. */
  #answered = "";
  #timers = { loneDie: 0, message: 0, hold: 0 };

  /** @param {Game | undefined} game */
  setGame(game) {
    const before = this.#game?.position;
    this.#game = game;
    if (before && before !== game?.position) {
      if (this.#loneDie) this.#tell(say("overtaken", this.#loneDie), true);
      if (before !== this.#answered) this.#hold(this.#loneDie ? 2 * HOLD_TIME : HOLD_TIME);
      this.#setLoneDie(0);
      this.#splitting = false;
    }
    this.#draw();
  }

  /** @param {boolean} inContact */
  setInContact(inContact) {
    this.#inContact = inContact;
    this.#draw();
  }

  /**
   * @param {"loneDie" | "message" | "hold"} timer
   * @param {number} time 0 only stops the timer.
   * @param {() => void} act
   */
  #after(timer, time, act) {
    clearTimeout(this.#timers[timer]);
    if (time === 0) return;
    this.#timers[timer] = setTimeout(() => {
      act();
      this.#draw();
    }, time);
  }

  /** @param {number} time */
  #hold(time) {
    this.#isHeld = true;
    this.#after("hold", time, () => (this.#isHeld = false));
  }

  /**
   * @param {string} message
   * @param {boolean} [isWarning]
   */
  #tell(message, isWarning = false) {
    this.#message = message;
    this.#isWarning = isWarning;
    this.#after("message", MESSAGE_TIME, () => (this.#message = ""));
  }

  /** @param {number} face 0 for none. */
  #setLoneDie(face) {
    this.#loneDie = face;
    this.#after("loneDie", face && (this.#game?.pad.loneDieTime ?? 0), () => {
      this.#loneDie = 0;
      this.#tell(say("loneDie", face), true);
    });
  }

  /** @param {Entry} entry */
  async #enter(entry) {
    this.#answered = this.#game?.position ?? "";
    this.#isSending = true;
    this.#setLoneDie(0);
    this.#tell("");
    this.#draw();
    const answer = await send(this.#answered, entry);
    this.#isSending = false;
    if (!answer.taken) {
      this.#answered = "";
      this.#hold(HOLD_TIME);
    }
    this.#tell(answer.message, !answer.taken);
    this.#draw();
  }

  /** @param {number} face */
  #tapDie(face) {
    if (this.#loneDie) {
      void this.#enter({ type: "roll", die1: this.#loneDie, die2: face });
      return;
    }
    this.#setLoneDie(face);
    this.#tell("");
    this.#draw();
  }

  /** @param {Game} game */
  #keys(game) {
    if (game.pad.takesDice) {
      return FACES.map((face) =>
        button(face === this.#loneDie ? "face lit" : "face", () => this.#tapDie(face), die(face)),
      );
    }
    return game.pad.seats
      .flatMap((id) => game.standings.filter((player) => player.id === id))
      .map((player) => {
        const pick = () => void this.#enter({ type: "pick", player: player.id, split: this.#splitting });
        const seat = button("seat", pick, avatar(player), make("bdi", "", player.name));
        seat.value = String(player.id);
        return seat;
      });
  }

  /** @param {Game} game */
  #extras({ pad }) {
    if (this.#loneDie) {
      const drop = () => {
        this.#setLoneDie(0);
        this.#hold(HOLD_TIME / 2); // Undo takes this button's place, where a double tap would hit it.
        this.#draw();
      };
      return [button("", drop, say("dropDie", this.#loneDie))];
    }
    const undo = button("", () => void this.#enter({ type: "undo" }), say("undo"));
    undo.disabled = !pad.canUndo;
    const offered = pad.buttons.map(({ label, entry }) => {
      const element = button("", () => void this.#enter(entry), label);
      element.value = JSON.stringify(entry); // So that fill() tells apart two rules of one name.
      return element;
    });
    if (!pad.splitPrompt) return [undo, ...offered];
    const toggle = () => {
      this.#splitting = !this.#splitting;
      this.#draw();
    };
    const split = button("", toggle, say("split"));
    split.setAttribute("aria-pressed", String(this.#splitting));
    return [undo, split, ...offered];
  }

  /** @param {Game} game */
  #instruction({ pad }) {
    if (pad.takesDice) return say(this.#loneDie ? "secondDie" : "firstDie");
    if (this.#splitting) return pad.splitPrompt ?? "";
    return pad.seats.length > 0 ? say("pick") : "";
  }

  #draw() {
    const game = this.#game;
    const pad = byId("pad");
    pad.hidden = !game;
    if (!game) return;
    const isBusy = this.#isHeld || this.#isSending || this.#answered === game.position;
    pad.toggleAttribute("disabled", isBusy || !this.#inContact);
    fill(byId("step"), this.#message || this.#instruction(game));
    byId("step").classList.toggle("warning", this.#message !== "" && this.#isWarning);
    fill(byId("keys"), ...this.#keys(game));
    fill(byId("extras"), ...this.#extras(game));
  }
}
