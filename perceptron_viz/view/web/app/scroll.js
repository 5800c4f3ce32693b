/** Returns to the top of the page when the data, which names a place, changes. */

/** @type {unknown} */
let place;

/** @param {import("./mount.js").Component} given */
export default function ({ data, parentElement }) {
  if (place !== undefined && place !== data) parentElement.closest("[data-testid=stMain]")?.scrollTo(0, 0);
  place = data;
}
