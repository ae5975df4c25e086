// All that stands above the dice for a while: a question from the laptop, a pick, and what "More" leads to.

import { button, byId, die, FACES, make, say, tapButton } from "./dom.js";
import { fillControls } from "./touch.js";

/** @import {Game, Offer, Row, Tap} from "./types.js" */

const MOST_ROLLS_TO_FIX = 5;

/** @param {string} text */
function heading(text) {
  return make("p", "question", text);
}

export class Choices {
  #send;
  #redraw;
  /** @type {((game: Game) => (Node | string)[]) | undefined} */
  #menu;
  #splitting = false;

  /**
   * @param {(tap: Tap) => void} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.#send = send;
    this.#redraw = redraw;
  }

  get isMenuOpen() {
    return this.#menu !== undefined;
  }

  toggleMenu() {
    this.#open(this.#menu ? undefined : (game) => this.#more(game));
  }

  closeMenu() {
    this.#menu = undefined;
  }

  /**
   * Sends `tap` once it has a player.
   * @param {string} question
   * @param {Tap} tap
   * @param {"playing" | "seats"} among
   */
  askWho(question, tap, among) {
    this.#open((game) => [heading(question), this.#seats(game, game.pad[among], (player) => ({ ...tap, player }))]);
  }

  /** @param {Game} game */
  draw(game) {
    if (!game.pad.splitPrompt) this.#splitting = false;
    const offer = game.you?.offer;
    const shown = this.#menu ? this.#menu(game) : [...(offer ? this.#offer(offer) : []), ...this.#due(game)];
    fillControls(byId("choices"), ...shown);
  }

  /** @param {((game: Game) => (Node | string)[]) | undefined} menu */
  #open(menu) {
    this.#menu = menu;
    this.#redraw();
  }

  /** @param {Offer} offer */
  #offer({ id, question, choices }) {
    const buttons = choices.map(({ label, outcome }, choice) =>
      tapButton(this.#send, { type: "accept", offer: id, choice }, make("bdi", "", label), make("small", "", outcome)),
    );
    const isShort = choices.length > 3;
    buttons.push(tapButton(this.#send, { type: "decline" }, say("no")));
    return [heading(question), make("div", isShort ? "short" : "long", ...buttons)];
  }

  /** @param {Game} game */
  #due(game) {
    const { phase, picks, splitPrompt } = game.pad;
    if (phase === "over") return [make("div", "main", tapButton(this.#send, { type: "rematch" }, say("rematch")))];
    if (phase === "endHasCome") return [make("div", "main", tapButton(this.#send, { type: "end" }, say("end")))];
    if (picks.length === 0) return [];
    const seats = this.#seats(game, game.pad.playing, (player) =>
      picks.includes(player) ? { type: "pick", player, split: this.#splitting } : null,
    );
    if (splitPrompt) {
      const toggle = () => {
        this.#splitting = !this.#splitting;
        this.#redraw();
      };
      const split = button("", toggle, say("split"));
      split.setAttribute("aria-pressed", String(this.#splitting));
      seats.append(split);
    }
    return [seats];
  }

  /**
   * Names are shown whole, since two may differ only at their ends.
   * @param {Game} game
   * @param {number[]} ids
   * @param {(player: number) => Tap | null} tapFor
   */
  #seats(game, ids, tapFor) {
    const buttons = ids
      .flatMap((id) => game.standings.filter((player) => player.id === id))
      .map((player) => {
        const seat = tapButton(this.#send, tapFor(player.id), make("bdi", "", player.name));
        seat.className = "seat";
        seat.style.borderLeftColor = player.colour;
        return seat;
      });
    return make("div", ids.length > 4 ? "seats many" : "seats", ...buttons);
  }

  /** @param {Game} game */
  #more({ pad }) {
    const isOver = pad.phase === "over";
    /**
     * @param {string} label
     * @param {string} question
     * @param {"hasDice" | "plus" | "minus"} type
     */
    const forSeat = (label, question, type) => {
      const element = button(
        "",
        () => this.askWho(question, { type }, type === "hasDice" ? "playing" : "seats"),
        label,
      );
      element.disabled = isOver;
      return element;
    };
    const items = [
      forSeat(say("hasDice"), say("whoHasDice"), "hasDice"),
      forSeat("+1", say("whoGains"), "plus"),
      forSeat("−1", say("whoLoses"), "minus"),
      button("", () => this.#open((game) => this.#recentRolls(game)), say("fix")),
      tapButton(this.#send, pad.redo, say("redo")),
      tapButton(this.#send, isOver ? null : { type: "end" }, say("end")),
    ];
    return [make("div", "seats many", ...items)];
  }

  /** @param {Game} game */
  #recentRolls({ log }) {
    const rolls = log.filter(({ step }) => step).slice(0, MOST_ROLLS_TO_FIX);
    const buttons = rolls.map((row) => {
      const fix = () => this.#open(this.#fixer(row));
      const dice = make("span", "pair", ...(row.dice ?? [0, 0]).map(die));
      const element = button("roll", fix, make("span", "rank", String(row.number ?? "")), dice, row.title);
      element.value = String(row.step);
      return element;
    });
    return [heading(say(rolls.length > 0 ? "whichRoll" : "noRolls")), make("div", "rolls", ...buttons)];
  }

  /**
   * Its buttons are made once, so that choosing a face does not replace them.
   * @param {Row} row
   */
  #fixer({ step: [entry = 0, part = 0] = [], dice = [0, 0] }) {
    const faces = [...dice];
    const fix = () => this.#send({ type: "fix", entry, part, die1: faces[0] ?? 0, die2: faces[1] ?? 0 });
    const apply = button("", fix, say("apply"));
    const rows = faces.map((_, which) => {
      const choose = (/** @type {number} */ face) => {
        faces[which] = face;
        showFaces();
      };
      return FACES.map((face) => button("face", () => choose(face), die(face)));
    });
    const showFaces = () => {
      for (const [which, buttons] of rows.entries()) {
        buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(FACES[index] === faces[which])));
      }
      apply.disabled = faces.includes(0) || String(faces) === String(dice);
    };
    showFaces();
    const parts = [
      heading(say("whatRoll")),
      make("div", "faces", ...rows.flat()),
      make("div", "seats", tapButton(this.#send, { type: "delete", entry, part }, say("delete")), apply),
    ];
    return () => parts;
  }
}
