/** The player inside the Streamlit app (ui/components.py). */

import { isTaken } from "../controls/keys.js";
import { Player } from "../player.js";
import { unpackRun } from "../run.js";
import { outlastServer } from "./connection.js";
import { queryToResume, setAddress, store, stored } from "./memory.js";
import { component, themeAround } from "./mount.js";
import { Outbox } from "./outbox.js";

/** Where the Run page was, for a visitor who comes back from another page. @type {{id: string, view: Spec} | null} */
let leftAt = null;

/** Parsing a long run is slow, and its id leads. @type {(json: string, had?: import("../run.js").Run | null) => import("../run.js").Run} */
const runFrom = (json, had) => (had && json.startsWith(`{"id":"${had.id}"`) ? had : unpackRun(json));

class Embedded {
  /** @type {Player | null} */ player = null;
  /** The last data that was shown. @type {Spec} */ data = {};
  /** @type {number | undefined} */ wantedStep;
  outbox = new Outbox();
  listening = new AbortController();
  session = "";
  /** This page's path, so that another page's address is never written. @type {string | undefined} */ path;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    outlastServer(() => this.outbox.flush(), this.listening.signal);
    document.addEventListener("paste", (event) => this.#paste(event), this.listening);
    window.addEventListener("pointerdown", () => this.#moved(), { signal: this.listening.signal, capture: true });
  }

  /** @param {import("./mount.js").Component} given */
  receive({ data: { rest, ...runs }, setTriggerValue }) {
    const { outbox } = this;
    const data = { ...runs, ...JSON.parse(rest) };
    outbox.post = (actions) => setTriggerValue("actions", actions);
    const [first, restarted] = [!this.session, !!this.session && this.session !== data.session];
    this.session = data.session;
    this.wantedStep = outbox.settle(data.handled, data.replies) ?? this.wantedStep;
    const query = first && data.page ? queryToResume(data.page.arriving) : null;
    if (query !== null) return outbox.sendFirst({ type: "restore", query, points: stored("points") }, 0);
    if (data.page && (restarted || data.page.wantsPoints)) return this.#restore(restarted);
    if (data.page && first && !data.page.points && stored("points")) this.#restore(false);
    // A run that lacks the latest edit would undo it on the screen, and another is on its way.
    if (outbox.waiting.some(({ step }) => step !== undefined) || this.player?.dragging) return;
    this.#show(data);
  }

  /** Hands back what only the browser still has. @param {boolean} restarted whether the server has lost everything */
  #restore(restarted) {
    const action = { type: "restore", query: null, points: stored("points") };
    if (restarted && this.player) {
      const { page, viewId } = this.data;
      this.outbox.sendFirst({ ...action, query: page.query, viewId }, Number(this.player.view().step ?? 0));
    } else if (!this.outbox.waiting.some((each) => each.action.type === "restore")) this.outbox.send(action);
  }

  /** @param {Spec} data */
  #show(data) {
    const theme = themeAround(this.element);
    const run = runFrom(data.run, this.player?.run);
    const pinned = data.pinned ? runFrom(data.pinned, this.player?.pinned) : null;
    const host = { send: this.outbox.send.bind(this.outbox), moved: () => this.#moved() };
    const player = (this.player ??= new Player(this.element, run, theme, data.options, host));
    const newView = data.viewId !== this.data.viewId;
    const view = data.page && leftAt?.id === data.session + data.viewId ? leftAt?.view : data.view;
    const asked = this.wantedStep !== undefined && !newView;
    const restyled = theme !== player.theme;
    const { chosen, page } = data;
    Object.assign(player, { chosen, history: page?.history ?? [], hasOwnPoints: page?.hasOwnPoints });
    document.body.classList.toggle("pv-bare", !!page?.bare);
    if (page?.points) store("points", page.points);
    this.data = data;

    if (newView) player.setView(view);
    if (newView || asked || run !== player.run || pinned !== player.pinned) {
      const step = Number(newView ? (view.step ?? 0) : (this.wantedStep ?? (page ? 0 : (data.view.step ?? 0))));
      player.theme = theme;
      player.load(run, pinned, { step, holdView: asked });
    } else if (restyled) player.setTheme(theme);
    this.wantedStep = undefined;
    this.#moved();
  }

  #moved() {
    const { player, data } = this;
    if (!player || !data.page || !this.element.isConnected || location.pathname !== (this.path ??= location.pathname))
      return;
    leftAt = { id: data.session + data.viewId, view: player.view() };
    setAddress(data.page.query, { ...player.view(), ...(data.page.bare && { settings: "hidden" }) });
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!this.data.page || !text?.trim().includes("\n") || isTaken(/** @type {Element} */ (event.target), "v")) return;
    this.outbox.send({ type: "paste", text });
  }

  dispose() {
    this.listening.abort();
    this.outbox.dispose();
    this.player?.dispose();
  }
}

export default component((element) => new Embedded(element));
