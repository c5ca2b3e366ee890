/** Hops beside a step of the lesson: he takes each try to the server, and says how it went. */
import { api } from "../api.js";
import { fill, h, hops } from "../dom.js";
import { settings } from "../settings.js";

/** @import { Child } from "../dom.js" */

export class Tutor {
  #face = h("span");
  #words = h("p", { role: "status" });
  #buttons = h("div", { class: "tries" });
  #panel = h("div", { class: "tutor" }, this.#face, this.#words, this.#buttons);
  #answer;
  #done;

  /** @param {HTMLElement} board @param {() => void} done */
  constructor(board, done) {
    this.#answer = board.parentElement?.querySelector("details");
    this.#done = done;
    board.after(this.#panel);
  }

  /** @param {Parameters<typeof hops>[0]} mood @param {...Child} words */
  say(mood, ...words) {
    fill(this.#face, hops(mood));
    fill(this.#words, ...words);
  }

  /** @param {...HTMLElement} buttons */
  offer(...buttons) {
    fill(this.#buttons, ...buttons);
  }

  /** On a short screen Hops and his buttons start below the fold. */
  reveal() {
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {"moves" | "points"} route @param {object} body
   * @returns {Promise<{right: boolean, feedback: string}>}
   */
  judge(route, body) {
    return api("POST", `/lesson/${route}?deck=${settings.deck}`, { body });
  }

  /** Ends the step with its own explanation, which was folded away until now. @param {string} praise */
  finish(praise) {
    const [, explanation, ...figures] = this.#answer?.children ?? [];
    this.say("pleased", `${praise} `, ...explanation.childNodes);
    this.#answer?.remove();
    this.#buttons.before(...figures);
    this.#done();
  }
}
