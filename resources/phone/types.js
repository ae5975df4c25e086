// What the laptop sends. Only the type check reads this file.

/** @typedef {Record<string, string | number | boolean | undefined>} Tap What phone_input.cpp reads. */

/** @typedef {{label: string, tap: Tap | null, asks?: string}} Button With `asks`, its tap needs a player. */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {string} colour
 * @property {number} rank 0 for someone who left.
 * @property {number} points
 * @property {string} note
 * @property {string} [gain] From the last step, with its sign.
 */

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} reasons
 * @property {number[]} [dice]
 * @property {number} [number]
 * @property {number[]} [step] Its id, if it is a roll that can be fixed.
 * @property {boolean} [struck]
 * @property {string} [points]
 */

/**
 * What may be entered now.
 * @typedef {object} Pad
 * @property {"split" | "endHasCome" | "over"} [phase]
 * @property {number[]} seats
 * @property {number[]} playing
 * @property {number[]} picks Who can be picked.
 * @property {string} [splitPrompt] Only if the dice can be split.
 * @property {string} tableDice Those that wait, for a pick or for their partner.
 * @property {Button[]} buttons
 * @property {Button} [undo]
 * @property {Tap} [redo]
 */

/** @typedef {{id: number, question: string, choices: {label: string, outcome: string}[]}} Offer */

/**
 * What is only for this phone.
 * @typedef {object} Own
 * @property {number} heard The time of its latest tap that the laptop knows of.
 * @property {number[]} dice Those of its taps that are not yet paired.
 * @property {string} remark
 * @property {boolean} isUrgent
 * @property {Offer} [offer]
 */

/**
 * @typedef {object} Game
 * @property {string} tag Changes with anything that is shown.
 * @property {string} game Its name.
 * @property {number} steps
 * @property {string} prompt
 * @property {string} story
 * @property {string} progress
 * @property {boolean} forPoints
 * @property {number[]} [dice]
 * @property {number[]} due Who must roll or pick.
 * @property {Standing[]} standings
 * @property {Row[]} log Newest first.
 * @property {Pad} pad
 * @property {Own} [you] Only with the play link.
 */

/** @typedef {(Game | {tag: string}) & {language: string}} Snapshot */

/** @typedef {{name: string, rules: {name: string, chance: string, sentence: string}[], notes: string}} Rules */

/**
 * @typedef {object} Why
 * @property {string} title
 * @property {{name: string, points: string}[]} causes
 * @property {Row[]} rows
 * @property {number} rest Where earlier rows go on from, or 0.
 */

export {};
