// The one tap that is on its way to the laptop, and those that did not count. Both outlast a reload of the page.

import { say } from "./dom.js";
import { ask, isExpired, pause, phone, randomName, remembered } from "./link.js";
import { callForAttention, REST_TIME } from "./touch.js";

/** @import {Snapshot, Tap} from "./types.js" */

export class Outbox {
  /** @type {{tap: Tap, label: string} | null} */
  sending = JSON.parse(remembered("sending") || "null");
  /** A sentence for each. @type {string[]} */
  missed = JSON.parse(remembered("missed") || "[]");
  #last = { label: this.sending?.label ?? "", time: -Infinity };
  #isResting = false;
  #onChange;

  /** @param {(snapshot?: Snapshot) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    void this.#deliver();
  }

  get isBusy() {
    return this.sending !== null || this.#isResting;
  }

  /**
   * @param {Tap} tap
   * @param {string} label What the tap is called on the screen.
   */
  send(tap, label) {
    if (!this.isBusy) {
      this.sending = { tap: { ...tap, phone, name: randomName() }, label };
      this.#last = { label, time: performance.now() };
      void this.#deliver();
    } else if (performance.now() - this.#last.time > REST_TIME) {
      // Any sooner, and it would be the same finger bouncing.
      this.#miss(label, say("tooSoon", this.#last.label));
    }
    this.#keep();
  }

  dismissMissed() {
    this.missed = [];
    this.#keep();
  }

  /** Sends the tap until it is answered. Only the first that arrives can count. */
  async #deliver() {
    while (this.sending) {
      const { tap, label } = this.sending;
      try {
        const { refusal, snapshot } = await ask("enter", { body: tap });
        if (refusal) this.#miss(label, refusal);
        this.#rest(snapshot);
      } catch (error) {
        if (isExpired(error)) this.#rest();
        else await pause();
      }
    }
  }

  /** @param {Snapshot} [snapshot] */
  #rest(snapshot) {
    this.sending = null;
    this.#isResting = true;
    this.#keep(snapshot);
    setTimeout(() => {
      this.#isResting = false;
      this.#onChange();
    }, REST_TIME);
  }

  /**
   * @param {string} label
   * @param {string} why
   */
  #miss(label, why) {
    this.missed.push(`${say("notCounted", label)} ${why}`);
    callForAttention();
  }

  /** @param {Snapshot} [snapshot] */
  #keep(snapshot) {
    remembered("sending", JSON.stringify(this.sending));
    remembered("missed", JSON.stringify(this.missed));
    this.#onChange(snapshot);
  }
}
