// The dice pad. It reports each tap, shows what the laptop makes of it, and judges nothing.

import { Choices } from "./choices.js";
import { button, byId, die, FACES, fill, say, tapButton } from "./dom.js";
import { Outbox } from "./outbox.js";
import { callForAttention, fillControls, prepareForTouch } from "./touch.js";

/** @import {Button, Game, Standing, Tap} from "./types.js" */

export class Pad {
  /** @type {Game | undefined} */
  #game;
  /** @type {Standing | undefined} */
  #me;
  #outbox = new Outbox();
  #choices = new Choices(
    (tap) => this.#send(tap),
    () => this.#draw(),
  );
  /** They never move or go away. */
  #dice = FACES.map((face) => button("face", () => this.#send({ type: "die", face, me: this.#me?.id }), die(face)));

  constructor() {
    byId("keys").append(...this.#dice);
    byId("more").addEventListener("click", () => this.#choices.toggleMenu());
    prepareForTouch(byId("pad"));
  }

  /**
   * @param {Game | undefined} game
   * @param {Standing | undefined} me
   */
  setGame(game, me) {
    if (game?.you?.isUrgent && game.you.remark !== this.#game?.you?.remark) callForAttention();
    if (game?.game !== this.#game?.game) this.#choices.closeMenu();
    this.#game = game;
    this.#me = me;
    if (game?.you) this.#outbox.settle(game.you);
    this.#draw();
  }

  /** @param {boolean} inContact */
  setInContact(inContact) {
    byId("pad").toggleAttribute("disabled", !inContact);
  }

  /** @param {Tap} tap */
  #send(tap) {
    this.#outbox.add({ ...tap, game: this.#game?.game });
    this.#choices.closeMenu();
    this.#draw();
  }

  /** @param {Button} offered */
  #button({ label, tap, asks }) {
    return tapButton((each) => (asks ? this.#choices.askWho(asks, each, "playing") : this.#send(each)), tap, label);
  }

  /**
   * @param {Game} game
   * @param {number} loneDie
   */
  #instruction({ pad, due, standings, you }, loneDie) {
    if (this.#choices.isMenuOpen || you?.offer?.question || pad.phase === "over") return "";
    if (pad.picks.length > 0) return say("pick");
    if (pad.phase !== "split") return say(loneDie ? "secondDie" : "firstDie");
    if (this.#me && due.includes(this.#me.id)) return say("yourDie");
    return say("theirDie", standings.find(({ id }) => id === due[0])?.name);
  }

  #draw() {
    const game = this.#game;
    byId("pad").hidden = !game?.you;
    if (!game?.you) return;
    const { you, pad } = game;
    const unheard = this.#outbox.unheard;
    const faces = [...you.dice, ...unheard.flatMap(({ face }) => (typeof face === "number" ? [face] : []))];
    const loneDie = faces.length === 1 ? (faces[0] ?? 0) : 0;
    for (const [index, each] of this.#dice.entries()) {
      each.classList.toggle("lit", FACES[index] === loneDie);
      each.disabled = pad.phase === "over";
    }

    const isSending = you.dice.length > 1 || unheard.length > (loneDie && you.dice.length === 0 ? 1 : 0);
    const remark = unheard.length > 0 ? "" : you.remark;
    fill(byId("step"), isSending ? say("sending") : remark || this.#instruction(game, loneDie));
    byId("step").classList.toggle("warning", remark !== "" && you.isUrgent);
    this.#choices.draw(game);

    const droppable = pad.tableDice || faces.join(" ");
    const drop = droppable ? { label: say("dropDice", droppable), tap: { type: "drop" } } : undefined;
    fillControls(byId("undo"), this.#button(drop ?? pad.undo ?? { label: say("undo"), tap: null }));
    fillControls(byId("buttons"), ...pad.buttons.map((offered) => this.#button(offered)));
    fill(byId("more"), say(this.#choices.isMenuOpen ? "close" : "more"));
    byId("more").setAttribute("aria-expanded", String(this.#choices.isMenuOpen));
  }
}
