// What the laptop sends. Only the type check reads this file.

/** @typedef {Record<string, string | number | boolean>} Entry */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {string} colour
 * @property {number} rank 0 for someone who left.
 * @property {number} points
 * @property {string} note
 */

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} reasons
 * @property {number[]} [dice]
 * @property {boolean} [struck]
 * @property {string} [points]
 */

/**
 * What may be entered now.
 * @typedef {object} Offer
 * @property {boolean} takesDice
 * @property {number} loneDieTime Milliseconds until a lone die is dropped, or 0 for never.
 * @property {number[]} seats Who can be picked.
 * @property {string} [splitPrompt] Only if the dice can be split.
 * @property {{label: string, entry: Entry}[]} buttons
 * @property {boolean} canUndo
 */

/**
 * @typedef {object} Game
 * @property {string} tag Changes with anything that is shown.
 * @property {string} position Changes with each entry and undo.
 * @property {string} prompt
 * @property {string} story
 * @property {string} progress
 * @property {boolean} forPoints
 * @property {number[]} [dice]
 * @property {number[]} due Who must roll or pick.
 * @property {Standing[]} standings
 * @property {Row[]} log Newest first.
 * @property {Offer} pad
 */

/** @typedef {(Game | {tag: string}) & {language: string}} Snapshot */

/** @typedef {{taken: boolean, message: string}} Answer */

/** @typedef {{name: string, rules: {name: string, chance: string, sentence: string}[], notes: string}} Rules */

/**
 * @typedef {object} Why
 * @property {string} title
 * @property {{name: string, points: string}[]} causes
 * @property {Row[]} rows
 * @property {number} rest Where earlier rows go on from, or 0.
 */

export {};
