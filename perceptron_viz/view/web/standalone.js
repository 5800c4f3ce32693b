/** The player alone, in a file or a notebook. */

import { bytesOf, html } from "./dom.js";
import { Player } from "./player.js";
import { unpackRun } from "./run.js";

/** @type {(id: string) => Promise<string>} */
function unpacked(id) {
  const packed = new Blob([bytesOf(document.getElementById(id)?.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

const [plotly, json] = await Promise.all([unpacked("plotly"), unpacked("scene")]);
document.head.append(html("script", {}, plotly));
const scene = JSON.parse(json);
const run = unpackRun(scene.run);
const dark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => (dark.matches ? "dark" : "light");

const player = new Player(document.getElementById("player") ?? document.body, run, theme(), {});
player.setView(scene.view);
player.load(run, scene.pinned && unpackRun(scene.pinned), { step: Number(scene.view.step ?? 0), holdView: false });
dark.onchange = () => player.setTheme(theme());
