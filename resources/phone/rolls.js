// A button for each of the 21 rolls: a row for each lower face, and a column for each higher one.

import { button, dim, FACES } from "./dom.js";

const TINTS = 6;

/** @param {number} rule Its index in the rules. */
export function tintOf(rule) {
  return `tint${rule % TINTS}`;
}

export class Rolls {
  /** They never move, and never change their meaning. */
  buttons;

  /** @param {(low: number, high: number) => void} onRoll */
  constructor(onRoll) {
    this.buttons = FACES.flatMap((low) =>
      FACES.slice(low - 1).map((high) => {
        const roll = button("roll", () => onRoll(low, high), `${low}-${high}`);
        roll.style.gridArea = `${low} / ${high}`;
        return roll;
      }),
    );
  }

  /**
   * @param {number[]} rules The rule that each roll sets off, or none to leave them all plain.
   * @param {boolean} isEnabled
   * @param {string[]} lit The labels of the taps that are being sent.
   */
  draw(rules, isEnabled, lit) {
    for (const [index, roll] of this.buttons.entries()) {
      const rule = rules[index] ?? -1;
      roll.className = rule < 0 ? "roll" : `roll ${tintOf(rule)}`;
      roll.classList.toggle("lit", lit.includes(roll.textContent ?? ""));
      dim(roll, !isEnabled);
    }
  }
}
