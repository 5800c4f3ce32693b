/** What survives a reload: the address, and the visitor's own points in this tab's storage. */

const KEY = "perceptron-viz.points.v1";
/** Stands in where storage is full or forbidden. @type {string | null} */
let kept = null;

export function storedPoints() {
  try {
    return kept ?? sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string} packed */
export function storePoints(packed) {
  if (packed === kept) return;
  kept = packed;
  try {
    sessionStorage.setItem(KEY, packed);
  } catch {
    console.warn("This browser will not store the points, so a reload will lose them.");
  }
}

/** @type {(query: string, view: Record<string, string>) => string} */
export function withView(query, view) {
  const streamlits = [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith("embed"));
  const rest = new URLSearchParams([...Object.entries(view), ...streamlits]).toString().replaceAll("%2C", ",");
  return [query, rest].filter(Boolean).join("&");
}

/** @param {string} query */
export function setAddress(query) {
  const search = query && `?${query}`;
  if (search !== location.search) history.replaceState(history.state, "", location.pathname + search);
}
