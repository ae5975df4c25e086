// The standings, the log, the rules and the reasons for one player's points.

import { avatar, button, byId, die, fill, make, say } from "./dom.js";
import { ask } from "./link.js";

/** @import {Game, Row, Rules, Standing, Why} from "./types.js" */

const TABS = ["scores", "rolls", "rules"];
const EARLIER_STEPS = 30;

/** @param {Row} row */
function logRow(row) {
  return make(
    "div",
    row.struck ? "row struck" : "row",
    make("span", "rank", String(row.number ?? "")),
    make("span", "pair", ...(row.dice ?? []).map(die)),
    make("div", "grow", make("b", "", row.title), make("p", "", row.reasons)),
    make("b", "points", row.points ?? ""),
  );
}

export class Panels {
  /** @type {Game | undefined} */
  #game;
  #shown = "scores";
  #explained = 0;
  /** The step that the log is shown from, once earlier ones have been asked for. @type {number | undefined} */
  #logFrom;
  /** Counts requests, so that a late answer to an earlier one is ignored. */
  #asked = 0;

  constructor() {
    for (const tab of TABS) {
      byId(`${tab}Tab`).textContent = say(tab);
      byId(`${tab}Tab`).addEventListener("click", () => this.#show(tab));
    }
    // A reason is a page of its own in the browser's history, so that Back leaves it and not the site.
    if (history.state) history.replaceState(null, "");
    addEventListener("popstate", () => this.#shown === "why" && this.#show("scores"));
    this.#show("scores");
  }

  /**
   * @param {Game | undefined} game
   * @param {Standing | undefined} me
   */
  setGame(game, me) {
    const isOtherGame = game?.game !== this.#game?.game;
    if (isOtherGame) this.#logFrom = undefined;
    this.#game = game;
    byId("panels").hidden = !game;
    if (!game) return;
    const rows = game.standings.map((player) => this.#standing(player, player === me, game.due.includes(player.id)));
    fill(byId("scores"), ...rows, make("p", "hint", say("tapForWhy")));
    if (this.#logFrom === undefined) this.#drawLog(game.log, game.steps - game.log.length);
    if (this.#shown === "why" && (isOtherGame || !game.standings.some(({ id }) => id === this.#explained)))
      this.#show("scores");
    else void this.#load();
  }

  /**
   * @param {Standing} player
   * @param {boolean} isMe
   * @param {boolean} isDue
   */
  #standing(player, isMe, isDue) {
    const explain = () => {
      this.#explained = player.id;
      fill(byId("why"));
      history.pushState("why", "");
      this.#show("why");
    };
    const row = button(
      "row",
      explain,
      make("span", "rank", player.rank > 0 ? String(player.rank) : ""),
      avatar(player),
      make("bdi", "name", player.name),
      make("span", "note", player.note),
      make("b", "points", String(player.points)),
    );
    row.value = String(player.id);
    row.classList.toggle("me", isMe);
    row.classList.toggle("due", isDue);
    return row;
  }

  /** @param {string} panel */
  #show(panel) {
    if (history.state && panel !== "why") history.back();
    this.#shown = panel;
    this.#logFrom = undefined;
    if (this.#game) this.#drawLog(this.#game.log, this.#game.steps - this.#game.log.length);
    byId("panels").dataset.shown = panel;
    for (const tab of TABS) {
      byId(`${tab}Tab`).setAttribute("aria-pressed", String(tab === (panel === "why" ? "scores" : panel)));
    }
    byId("scroller").scrollTop = 0;
    void this.#load();
  }

  /** @param {Why} [later] What is showing already, if this is for earlier rows. */
  async #load(later) {
    const asked = ++this.#asked;
    try {
      if (this.#shown === "rules") {
        const rules = await ask("rules");
        if (asked === this.#asked) this.#drawRules(rules);
      } else if (this.#logFrom !== undefined) {
        const { rows } = await ask(`rolls?from=${this.#logFrom}`);
        if (asked === this.#asked) this.#drawLog(rows, this.#logFrom);
      } else if (this.#shown === "why") {
        /** @type {Why} */
        const why = await ask(`why?player=${this.#explained}&before=${later?.rest ?? ""}`);
        if (asked === this.#asked) this.#drawWhy({ ...why, rows: [...(later?.rows ?? []), ...why.rows] });
      }
    } catch {
      // The page says when it is cut off, and the next snapshot loads this again.
    }
  }

  /**
   * @param {Row[]} rows
   * @param {number} from The step of the last.
   */
  #drawLog(rows, from) {
    const showEarlier = () => {
      this.#logFrom = Math.max(0, from - EARLIER_STEPS);
      void this.#load();
    };
    const earlier = button("plain", showEarlier, say("earlier"));
    earlier.value = String(from);
    const empty = make("p", "hint", say("noRolls"));
    fill(byId("rolls"), ...rows.map(logRow), rows.length === 0 ? empty : "", from > 0 ? earlier : "");
  }

  /** @param {Rules} rules */
  #drawRules({ name, rules, notes }) {
    const rows = rules.map((rule) =>
      make(
        "div",
        "row",
        make("div", "grow", make("b", "", rule.name), make("p", "", rule.sentence)),
        make("span", "chance", rule.chance),
      ),
    );
    fill(byId("rules"), make("h2", "", name), ...rows, make("p", "hint", notes));
  }

  /** @param {Why} why */
  #drawWhy(why) {
    const back = button("plain", () => this.#show("scores"), say("back"));
    const causes = why.causes.map(({ name, points }) =>
      make("span", "cause", make("bdi", "", name), " ", make("b", "", points)),
    );
    const earlier = button("plain", () => void this.#load(why), say("earlier"));
    earlier.value = String(why.rest);
    const isEmpty = why.rows.length === 0 && why.rest === 0;
    fill(
      byId("why"),
      make("div", "heading", make("h2", "grow", why.title), back),
      make("div", "causes", ...causes),
      ...why.rows.map(logRow),
      isEmpty ? make("p", "hint", say("noPoints")) : "",
      why.rest > 0 ? earlier : "",
    );
  }
}
