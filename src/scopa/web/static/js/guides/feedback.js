/** Hops beside a step of the lesson: he says how each try went. */

import { fill, h, hops } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

export class Feedback {
  #face = h("span");
  #words = h("p", { role: "status" });
  #buttons = h("div.tries");
  #panel = h("div.feedback", this.#face, this.#words);
  #answer;
  #done;

  /** @param {HTMLElement} step @param {() => void} done */
  constructor(step, done) {
    this.#answer = step.parentElement?.querySelector("details");
    this.#done = done;
    step.after(this.#panel, this.#buttons);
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

  /** On a short screen Hops starts below the fold. */
  reveal() {
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  /** Ends the step with its own explanation, which was folded away until now. @param {string} praise */
  finish(praise) {
    const [, explanation, ...figures] = this.#answer?.children ?? [];
    this.say("pleased", `${praise} `, ...explanation.childNodes);
    this.#answer?.remove();
    this.#panel.append(...figures);
    this.#done();
  }
}
