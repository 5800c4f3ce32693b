/** Stopwatches that run inside the page, the same for the player and the baseline. */

/** What is on the screen: the player's run and step, or the baseline's title. */
function drawn() {
  const player = /** @type {HTMLElement | null} */ (document.querySelector("[data-step]"));
  return player ? `${player.dataset.run} ${player.dataset.step}` : document.querySelector(".gtitle")?.textContent;
}

/** Settles just after the next frame has been laid out and painted. @returns {Promise<void>} */
const painted = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    requestAnimationFrame(() => port2.postMessage(0));
  });

/** The time at which something else is on the screen. */
async function nextPicture() {
  const before = drawn();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (drawn() === before) return;
      observer.disconnect();
      resolve(null);
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-step"], characterData: true });
  });
  await painted();
  return performance.now();
}

/** Milliseconds from each act to its painted frame. @param {() => void} act @param {number} times */
async function timed(act, times) {
  const durations = [];
  for (let i = 0; i < times; i++) {
    await new Promise((resolve) => setTimeout(resolve, 60 + 17 * Math.random()));
    const [done, began] = [nextPicture(), performance.now()];
    act();
    durations.push((await done) - began);
  }
  return durations;
}

/** @param {string} name */
const button = (name) =>
  [...document.querySelectorAll("button")].find((each) => each.textContent === name && each.offsetParent);

Object.assign(window, {
  firstPicture: nextPicture(),
  timePresses: (/** @type {[string, number]} */ [name, times]) => {
    const found = button(name);
    return timed(() => found?.click(), times);
  },
  timeScrubs(/** @type {number} */ times) {
    const scrubber = /** @type {HTMLInputElement} */ (document.querySelector(".pv-scrubber"));
    return timed(() => {
      scrubber.valueAsNumber = (scrubber.valueAsNumber + 1 + Math.floor(Math.random() * 9000)) % +scrubber.max;
      scrubber.dispatchEvent(new Event("input"));
    }, times);
  },
  /** From the next release of the pointer. */
  timeDrop: () =>
    new Promise((resolve) => {
      const released = async () => {
        const began = performance.now();
        resolve((await nextPicture()) - began);
      };
      addEventListener("pointerup", released, { once: true, capture: true });
    }),
  async frameGaps(/** @type {number} */ count) {
    const times = [];
    while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i, later) => time - (i ? later[i - 1] : time));
  },
  async pressMany(/** @type {number} */ times) {
    const next = button("Next");
    for (let i = 0; i < times; i++) {
      next?.click();
      if (i % 50 === 0) await painted();
    }
  },
});
