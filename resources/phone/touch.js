// What fingers and ears need of the page.

import { fill } from "./dom.js";

/** A tap this soon after a change was meant for what was there before. */
export const REST_TIME = 500;

/** @type {Map<HTMLElement, number>} */
const resting = new Map();

/**
 * No control changes its meaning under a finger: new ones take no tap that was already on its way.
 * @param {HTMLElement} fieldset
 * @param {...(Node | string)} controls
 */
export function fillControls(fieldset, ...controls) {
  if (!fill(fieldset, ...controls)) return;
  fieldset.toggleAttribute("disabled", true);
  clearTimeout(resting.get(fieldset));
  resting.set(
    fieldset,
    setTimeout(() => fieldset.toggleAttribute("disabled", false), REST_TIME),
  );
}

/** @type {AudioContext | undefined} */
let audio;

/** For someone who is looking at the dice. */
export function callForAttention() {
  if (!audio) return; // Nothing was tapped yet, and browsers then refuse both.
  if ("vibrate" in navigator) navigator.vibrate([80, 60, 80]);
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  const now = audio.currentTime;
  tone.frequency.setValueAtTime(587, now);
  tone.frequency.setValueAtTime(880, now + 0.18);
  volume.gain.setValueAtTime(0.4, now);
  volume.gain.linearRampToValueAtTime(0, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
}

/** @param {HTMLElement} pad */
export function prepareForTouch(pad) {
  pad.addEventListener("click", () => void (audio ??= new AudioContext()).resume(), { capture: true });
  // Older iPhones show no :active without a touch listener, and zoom on a second tap whatever the styles say.
  let hasMoved = false;
  let lastTap = -Infinity;
  pad.addEventListener("touchstart", () => (hasMoved = false), { passive: true });
  pad.addEventListener("touchmove", () => (hasMoved = true), { passive: true });
  pad.addEventListener("touchend", (event) => {
    const isSecond = event.timeStamp - lastTap < REST_TIME;
    lastTap = event.timeStamp;
    if (!isSecond || hasMoved || !event.cancelable || !(event.target instanceof Element)) return;
    event.preventDefault();
    event.target.closest("button")?.click();
  });
}
