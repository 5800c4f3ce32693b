/**
 * Requests on their way to Python. Streamlit keeps only the latest trigger, and a restarted server
 * none, so all that are unanswered are sent each time, and Python skips those it has seen.
 */

/** @typedef {{action: Action & {id: number}, step?: number, resolve: (reply: Spec) => void}} Waiting */

export class Outbox {
  /** @type {Waiting[]} */ waiting = [];
  /** @type {(actions: Action[]) => void} */ post = () => {};
  #retry = 0;
  // Rising across remounts, as Python remembers the last one that it handled.
  static #lastId = Date.now();

  /** @param {Action} action @param {number} [step] @returns {Promise<Spec>} */
  send(action, step) {
    return new Promise((resolve) => {
      this.waiting.push({ action: { ...action, id: ++Outbox.#lastId }, step, resolve });
      this.flush();
    });
  }

  /** For a server that knows nothing yet: this goes ahead of all that is waiting. @param {Action} action @param {number} step */
  sendFirst(action, step) {
    const later = this.waiting.filter((each) => each.action.type !== action.type);
    this.waiting = [{ action: { ...action, id: 0 }, step, resolve() {} }, ...later];
    for (const each of this.waiting) each.action.id = ++Outbox.#lastId;
    this.flush();
  }

  flush() {
    this.dispose();
    if (!this.waiting.length) return;
    this.post(this.waiting.map(({ action }) => action));
    this.#retry = setTimeout(() => this.flush(), 20_000);
  }

  /**
   * @param {number} handled the last id that Python has dealt with
   * @param {Record<number, Spec>} replies
   * @returns {number | undefined} the step that the last of them asked to show
   */
  settle(handled, replies) {
    const done = this.waiting.filter(({ action }) => action.id <= handled);
    this.waiting = this.waiting.slice(done.length);
    for (const { action, resolve } of done) resolve(replies[action.id] ?? {});
    return done.findLast(({ step }) => step !== undefined)?.step;
  }

  dispose() {
    clearTimeout(this.#retry);
  }
}
