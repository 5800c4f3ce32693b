/** What survives a reload: the address, and in this tab's storage the Run page's points and last query. */

const KEYS = { points: "perceptron-viz.points.v1", query: "perceptron-viz.query.v1" };
/** Stands in where storage is full or forbidden. @type {Record<string, string>} */
const kept = {};
const loadedAt = location.pathname;
/** Where Back or Forward last led. @type {URL | null} */
let travelledTo = null;
addEventListener("popstate", () => (travelledTo = new URL(location.href)));

/** @param {keyof typeof KEYS} name */
export function stored(name) {
  try {
    return kept[name] ?? sessionStorage.getItem(KEYS[name]);
  } catch {
    return null;
  }
}

/** @param {keyof typeof KEYS} name @param {string} text */
export function store(name, text) {
  if (text === kept[name]) return;
  kept[name] = text;
  try {
    sessionStorage.setItem(KEYS[name], text);
  } catch {
    console.warn(`This browser will not store the ${name}, so a reload will lose that.`);
  }
}

/**
 * The query that the Run page should go back to, if Python cannot know it: after Back, or when the
 * visitor reloaded on another page.
 * @param {boolean} arriving whether this is the first that Python has seen of the Run page
 */
export function queryToResume(arriving) {
  const travelled = travelledTo?.pathname === location.pathname ? travelledTo.search.slice(1) : null;
  travelledTo = null;
  if (travelled !== null) return arriving || travelled !== stored("query") ? travelled : null;
  return arriving && location.pathname !== loadedAt ? stored("query") : null;
}

/** @type {(query: string, view: Record<string, string>) => void} */
export function setAddress(query, view) {
  const streamlits = [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith("embed"));
  const rest = new URLSearchParams([...Object.entries(view), ...streamlits]).toString().replaceAll("%2C", ",");
  const whole = [query, rest].filter(Boolean).join("&");
  store("query", whole);
  if (whole !== location.search.slice(1))
    history.replaceState(history.state, "", location.pathname + (whole && `?${whole}`));
}
