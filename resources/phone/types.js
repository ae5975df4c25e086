// What the laptop sends. Only the type check reads this file.

/** @typedef {Record<string, string | number | boolean | undefined>} Tap What phone_input.cpp reads. */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Tap} tap
 * @property {boolean} [dimmed]
 * @property {string} [asks] A question for the player that the tap needs.
 * @property {number[]} [among] Who can be the answer, if not everyone who is playing.
 */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {string} colour
 * @property {number} rank 0 for someone who left.
 * @property {number} points
 * @property {string} note
 * @property {string} [wins] Those of the evening, in words.
 * @property {string} [gain] From the last step, with its sign.
 */

/**
 * @typedef {object} Row
 * @property {number} at Its place in the log, from 0.
 * @property {string} title
 * @property {string} reasons
 * @property {number[]} [dice]
 * @property {number} [number]
 * @property {number[]} [splitBy] Who rolled each die, if they were split.
 * @property {number[]} [roll] Its id, if it is a roll that can be fixed.
 * @property {number[]} [pick] Its id, if it is a pick that can be fixed.
 * @property {boolean} [thrown] The program threw it.
 * @property {boolean} [struck]
 * @property {string} [points]
 */

/**
 * What may be entered now.
 * @typedef {object} Pad
 * @property {"endHasCome" | "over"} [phase]
 * @property {number[]} seats
 * @property {number[]} playing
 * @property {number[]} picks Who can be picked.
 * @property {boolean} [throws] The table has no dice.
 * @property {string} [skip] While points are owed, the label for going on without them.
 * @property {string} [splitPrompt] Only if the dice can be split.
 * @property {Button[]} buttons For the rules that someone calls.
 * @property {Button[]} [afterwards] What can follow a game that has ended.
 * @property {number[]} rolls For each from 1-1 and 1-2 to 6-6, the index of the rule that it sets off, or -1.
 */

/** @typedef {{id: number, question: string, choices: {label: string, outcome: string}[], dismissal: string}} Offer */

/**
 * What is only for this phone.
 * @typedef {object} Own
 * @property {boolean} scores
 * @property {string} remark
 * @property {string} [undo] Its label, if there is one to make.
 * @property {boolean} mayRoll
 * @property {boolean} mayPick
 * @property {boolean} mayAdjust It may give points, move the dice and end the game.
 * @property {boolean} mayRedo
 * @property {Offer} [offer]
 */

/**
 * @typedef {object} Game
 * @property {string} tag The laptop's run, a dot, and a count that rises with anything that is shown.
 * @property {string} game Its name.
 * @property {string} position A tap counts only if this is still the position when it arrives.
 * @property {string} scorer A sentence that says which device scores.
 * @property {string} evening Which game this is, or after it who leads.
 * @property {number} rolls
 * @property {number} steps
 * @property {string} prompt
 * @property {string} story
 * @property {string} progress
 * @property {boolean} forPoints
 * @property {number[]} [dice]
 * @property {string} [lastThrow] What the last throw did, once a game with no dice has ended.
 * @property {number[]} due Who must roll or pick. Two split the dice, in this order.
 * @property {Standing[]} standings
 * @property {Row[]} log Newest first.
 * @property {Pad} pad
 * @property {Own} [you] Only with the play link.
 */

/** @typedef {(Game | {tag: string}) & {language: string}} Snapshot */

/** @typedef {{name: string, rules: {name: string, sentence: string}[], notes: string}} Rules */

/**
 * Part of the log, or of one player's reasons.
 * @typedef {object} Rows
 * @property {Row[]} rows
 * @property {number} rest Where earlier rows go on from, or 0.
 * @property {{title: string, causes: {name: string, points: string}[]}} [why]
 */

export {};
