// All that lies over the standings for a while: a question from the laptop, a pick, and what "More" leads to.

import { button, byId, die, make, say, tapButton } from "./dom.js";
import { fillControls } from "./touch.js";

/** @import {Game, Offer, Row, Standing, Tap} from "./types.js" */
/** @import {Owner} from "./pad.js" */

const MOST_ROLLS_TO_FIX = 5;

/**
 * @param {string} text
 * @param {...Node} buttons
 */
function heading(text, ...buttons) {
  return make("div", "heading", make("p", "grow question", text), ...buttons);
}

export class Choices {
  #send;
  #redraw;
  #owner;
  /** @type {Game | undefined} */
  #game;
  /** @type {((game: Game) => (Node | string)[]) | undefined} */
  #menu;
  /** The roll that the pad's next one replaces. @type {Row | undefined} */
  #fixed;
  #splitting = false;

  /**
   * @param {(tap: Tap, label: string) => void} send
   * @param {() => void} redraw
   * @param {Owner} owner
   */
  constructor(send, redraw, owner) {
    this.#send = send;
    this.#redraw = redraw;
    this.#owner = owner;
  }

  get isMenuOpen() {
    return this.#menu !== undefined;
  }

  get isFixing() {
    return this.#fixed !== undefined;
  }

  toggleMenu() {
    this.#open(this.#menu ? undefined : (game) => this.#more(game));
  }

  closeMenu() {
    this.#menu = this.#fixed = undefined;
  }

  /** Whatever was half chosen for the game as it stood is given up. */
  followGame() {
    this.#splitting = false;
    if (this.#game?.you?.scores) this.closeMenu();
  }

  /**
   * Sends `tap` once it has a player.
   * @param {string} question
   * @param {Tap} tap
   * @param {string} label
   */
  askWho(question, tap, label) {
    this.#open((game) => [
      heading(question),
      this.#seats(game, game.pad[tap.type === "plus" || tap.type === "minus" ? "seats" : "playing"], ({ id, name }) =>
        this.#send({ ...tap, player: id }, `${label} ${name}`),
      ),
    ]);
  }

  toggleOwnRolls() {
    /** @param {string} [name] */
    const toggle = (name) => {
      this.closeMenu();
      this.#owner.toggleOwnRolls(name);
    };
    if (this.#owner.isKnown()) toggle();
    else
      this.#open((game) => [
        heading(say("whichAreYou")),
        this.#seats(game, game.pad.seats, ({ name }) => toggle(name)),
      ]);
  }

  /**
   * Sends the next roll or the fix. For split dice, it first asks whose die is whose.
   * @param {number} low
   * @param {number} high
   */
  takeRoll(low, high) {
    const [entry, part] = this.#fixed?.step ?? [];
    const tap = this.#fixed ? { type: "fix", entry, part } : { type: "roll" };
    const rollers = (this.#fixed ? this.#fixed.splitBy : this.#game?.due) ?? [];
    const label = `${low}-${high}`;
    if (rollers.length < 2 || low === high) return this.#send({ ...tap, die1: low, die2: high }, label);
    /** @param {Standing} roller */
    const send = ({ id }) =>
      this.#send({ ...tap, ...(id === rollers[0] ? { die1: high, die2: low } : { die1: low, die2: high }) }, label);
    this.#open((game) => [heading(`${label}: ${say("whoRolled", high)}`), this.#seats(game, rollers, send)]);
  }

  /** @param {Game | undefined} game */
  draw(game) {
    this.#game = game;
    if (!game?.you) return fillControls(byId("choices"));
    const { offer, scores } = game.you;
    if (this.#menu) fillControls(byId("choices"), ...this.#menu(game));
    else fillControls(byId("choices"), ...(scores ? (offer ? this.#offer(offer) : this.#due(game)) : []));
  }

  /**
   * @param {((game: Game) => (Node | string)[]) | undefined} menu
   * @param {Row} [fixed]
   */
  #open(menu, fixed) {
    this.#menu = menu;
    this.#fixed = fixed;
    this.#redraw();
  }

  /**
   * @param {Tap | null} tap
   * @param {string} label
   * @param {...Node} more
   */
  #button(tap, label, ...more) {
    return tapButton((each) => this.#send(each, label), tap, make("bdi", "", label), ...more);
  }

  /** @param {Offer} offer */
  #offer({ id, question, choices, dismissal }) {
    const buttons = choices.map(({ label, outcome }, choice) =>
      this.#button({ type: "accept", offer: id, choice }, label, make("small", "", outcome)),
    );
    const no = this.#button({ type: "decline", offer: id }, dismissal);
    return [heading(question, no), make("div", choices.length > 3 ? "seats many" : "", ...buttons)];
  }

  /** @param {Game} game */
  #due(game) {
    const { phase, picks, splitPrompt } = game.pad;
    if (phase === "endHasCome") return [make("div", "main", this.#button({ type: "end" }, say("end")))];
    if (picks.length === 0) return [];
    /** @param {Standing} player */
    const pick = ({ id, name }) => this.#send({ type: "pick", player: id, split: this.#splitting }, name);
    const seats = this.#seats(game, game.pad.playing, pick, picks);
    const question = heading(this.#splitting && splitPrompt ? splitPrompt : game.prompt);
    if (splitPrompt) {
      const toggle = () => {
        this.#splitting = !this.#splitting;
        this.#redraw();
      };
      const split = button("check", toggle, say("split"));
      split.setAttribute("aria-pressed", String(this.#splitting));
      question.append(split);
    } else {
      question.classList.add("repeated");
    }
    return [question, seats];
  }

  /**
   * Names are shown whole, since two may differ only at their ends.
   * @param {Game} game
   * @param {number[]} ids
   * @param {(player: Standing) => void} choose
   */
  #seats(game, ids, choose, enabled = ids) {
    const buttons = ids
      .flatMap((id) => game.standings.filter((player) => player.id === id))
      .map((player) => {
        const points = make("small", "", String(player.points));
        const seat = button("seat", () => choose(player), make("bdi", "grow", player.name), points);
        seat.value = `${player.id} ${game.position}`;
        seat.disabled = !enabled.includes(player.id);
        seat.style.borderLeftColor = player.colour;
        return seat;
      });
    const size = ids.length > 12 ? "many crowd" : ids.length > 6 ? "many" : "";
    return make("div", `seats ${size}`, ...buttons);
  }

  /** @param {Game} game */
  #more({ pad, you }) {
    const isInPlay = you?.scores && pad.phase !== "over";
    const forSeat = [
      [say("hasDice"), say("whoHasDice"), "hasDice"],
      ["+1", say("whoGains"), "plus"],
      ["−1", say("whoLoses"), "minus"],
    ].map(([label = "", question = "", type]) =>
      tapButton((tap) => this.askWho(question, tap, label), isInPlay ? { type } : null, label),
    );
    if (pad.skip) forSeat[0] = this.#button(isInPlay ? { type: "skip" } : null, pad.skip);
    const fix = button("", () => this.#open((game) => this.#recentRolls(game)), say("fix"));
    fix.disabled = !you?.scores;
    const own = button("check", () => this.toggleOwnRolls(), say("ownRolls"));
    own.setAttribute("aria-pressed", String(this.#owner.entersOwnRolls()));
    const redo = this.#button(you?.mayRedo ? { type: "redo" } : null, say("redo"));
    const end = this.#button(isInPlay ? { type: "end" } : null, say("end"));
    return [make("div", "", own), make("div", "seats many", ...forSeat, fix, redo, end)];
  }

  /** @param {Game} game */
  #recentRolls({ log }) {
    const rolls = log.filter(({ step }) => step).slice(0, MOST_ROLLS_TO_FIX);
    const buttons = rolls.map((row) => {
      const [entry, part] = row.step ?? [];
      const question = `${row.title} ${row.dice?.join("-") ?? ""}: ${say("whatRoll")}`;
      const ask = () => [heading(question, this.#button({ type: "delete", entry, part }, say("delete")))];
      const dice = make("span", "pair", ...(row.dice ?? [0, 0]).map(die));
      const element = button("past", () => this.#open(ask, row), dice, row.title);
      element.value = String(row.step);
      return element;
    });
    return [heading(say(rolls.length > 0 ? "whichRoll" : "noRolls")), make("div", "", ...buttons)];
  }
}
