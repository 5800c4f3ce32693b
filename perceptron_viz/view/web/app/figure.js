/** A figure that Python drew (ui/components.py), with the same Plotly as the player. A click can name a run. */

import { html } from "../dom.js";
import { component, themeAround } from "./mount.js";

export default component((element) => {
  const plot = /** @type {Plot} */ (/** @type {unknown} */ (html("div", { class: "pv-figure", role: "img" })));
  element.append(plot);
  /** @type {((run: number) => void) | undefined} */
  let open;
  return {
    receive({ data, setTriggerValue }) {
      const { traces, layout, config } = JSON.parse(data[themeAround(element)]);
      plot.ariaLabel = data.title;
      Plotly.react(plot, traces, layout, config);
      if (!open) plot.on("plotly_click", ({ points }) => points[0].customdata && open?.(points[0].customdata));
      open = (run) => setTriggerValue("opened", run);
    },
    dispose: () => Plotly.purge(plot),
  };
});
