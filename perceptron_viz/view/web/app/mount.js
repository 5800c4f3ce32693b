/** What every Streamlit component here needs. */

/**
 * @typedef {object} Component
 * @property {HTMLElement} parentElement
 * @property {Spec} data
 * @property {(name: string, value: unknown) => void} setTriggerValue
 */

/** @type {(element: HTMLElement) => string} */
export function themeAround(element) {
  const red = parseInt(getComputedStyle(element).getPropertyValue("--st-background-color").trim().slice(1, 3), 16);
  return red < 128 ? "dark" : "light";
}

/** The page began loading Plotly before Streamlit itself (ui/server.py). */
export async function plotlyLoaded() {
  if (typeof Plotly !== "undefined") return;
  await new Promise((resolve) => document.getElementById("plotly")?.addEventListener("load", resolve));
}

/**
 * Streamlit calls a component again whenever its data changes; this keeps one view for each element.
 * @param {(element: HTMLElement) => {receive(component: Component): void, dispose(): void}} make
 */
export function component(make) {
  const views = new WeakMap();
  return async (/** @type {Component} */ given) => {
    await plotlyLoaded();
    const element = given.parentElement;
    if (!element.isConnected) return;
    if (!views.has(element)) views.set(element, make(element));
    views.get(element).receive(given);
    return () => {
      // Streamlit also cleans up a call that newer data has overtaken, though the element stays.
      if (element.isConnected) return;
      views.get(element)?.dispose();
      views.delete(element);
    };
  };
}
