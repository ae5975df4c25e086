// The taps that the laptop has yet to settle. They outlast a reload of the page and a restart of the laptop.

import { ask, isExpired, pause, phone, remembered } from "./link.js";

/** @import {Own, Tap} from "./types.js" */

/** More would not fit in a request. */
const MOST_SENT = 7;
const MOST_DICE_KEPT = 3;

export class Outbox {
  /** @type {(Tap & {at: number})[]} */
  #taps = JSON.parse(remembered("taps") || "[]");
  #heard = 0;
  /** Counts the tries to send, so that only the latest goes on. */
  #turn = 0;
  #isSending = false;

  get unheard() {
    return this.#taps.filter(({ at }) => at > this.#heard);
  }

  /** @param {Tap} tap */
  add(tap) {
    // A tap is known by its time, so that must rise even if the clock is set back.
    const at = Math.max(Date.now(), this.#heard + 1, (this.#taps[this.#taps.length - 1]?.at ?? 0) + 1);
    this.#keep([...this.#taps, { ...tap, at }]);
    void this.#send();
  }

  /**
   * A die that the laptop only holds is kept, since a restart would lose it.
   * @param {Own} own
   */
  settle({ heard, dice }) {
    this.#heard = heard;
    const heardDice = this.#taps.filter(({ at, type }) => at <= heard && type === "die");
    const held = dice.length > 0 ? heardDice.slice(-Math.min(dice.length, MOST_DICE_KEPT)) : [];
    this.#keep([...held, ...this.unheard]);
    if (!this.#isSending) void this.#send();
  }

  /** @param {(Tap & {at: number})[]} taps */
  #keep(taps) {
    this.#taps = taps;
    remembered("taps", JSON.stringify(taps));
  }

  async #send() {
    const turn = ++this.#turn;
    this.#isSending = true;
    while (turn === this.#turn && this.unheard.length > 0) {
      try {
        await ask("enter", { body: { phone, sent: Date.now(), taps: this.#taps.slice(0, MOST_SENT) } });
      } catch (error) {
        if (isExpired(error)) this.#keep([]);
      }
      await pause();
    }
    if (turn === this.#turn) this.#isSending = false;
  }
}
