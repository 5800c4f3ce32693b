/** Mouse and touch on the plot. A gesture is followed at once, and goes to Python when it ends. */

import { html, moveTo, setText } from "../dom.js";
import { number, vector } from "../format.js";
import { add, clamp, distance, dot, foot, length, scale, toPower } from "../geometry.js";
import { className, scoreOf, shownStep, wrongAt } from "../run.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("../player.js").Player} Player
 * @typedef {{move(pixel: Vector): void, end(pixel: Vector): void}} Drag
 */

const POINT_TOOLS = ["green", "red", "flip", "delete", "move"];
const STILL = 4; // pixels that a click may wander

/** @type {(stage: Stage, player: Player) => void} */
export function followHover(stage, player) {
  const tip = html("div", { class: "pv-tip", hidden: true });
  stage.overlay.append(tip);
  stage.element.addEventListener("pointerleave", (event) => (tip.hidden = event.pointerType !== "touch"));
  /** @type {Vector | null} */
  let pointer = null;
  const describe = () => {
    const index = pointer && stage.look.points && !stage.edited ? stage.dotAt(pointer, 14) : -1;
    tip.hidden = index < 0;
    if (index < 0) return;
    const { x, y, label, heldOut } = stage.dots[index];
    const lines = [`Point ${index + 1}: ${vector([x, y])}`, `label ${className(stage.run, label)}`];
    if (!player.options.conceal) lines[1] += `, score ${number(scoreOf(stage.run, stage.weights, [x, y]))}`;
    if (heldOut) lines.push("held out");
    else if (stage === player.stage && canBranch(stage, player, index)) lines.push("Click to update on it next");
    setText(tip, lines.join("\n"));
    const [left, top] = stage.frame.pixel([x, y]);
    moveTo(tip, [
      clamp(left - tip.offsetWidth / 2, 0, stage.frame.width - tip.offsetWidth),
      top < 90 ? top + 18 : top - 18 - tip.offsetHeight,
    ]);
  };
  for (const kind of /** @type {const} */ (["pointermove", "pointerdown"])) {
    stage.element.addEventListener(kind, (event) => {
      pointer = stage.pixelOf(event);
      describe();
    });
  }
  stage.element.addEventListener("drawn", () => tip.hidden || describe());
}

/** @type {(stage: Stage, player: Player, index: number) => boolean} */
function canBranch({ run, edited }, player, index) {
  if (!player.options.editable || player.tool || edited || player.probing) return false;
  // Where mistakes are too many to list, Python alone will say.
  return !run.wrongBits || wrongAt(run, Math.min(shownStep(player.moment), run.updates)).includes(index);
}

/** @type {(stage: Stage, player: Player) => void} */
export function followGestures(stage, player) {
  stage.element.addEventListener("pointermove", (event) => {
    const pixel = stage.pixelOf(event);
    if (player.probing && !player.tool && stage.frame.holds(pixel)) player.setProbe(stage.frame.snapped(pixel));
  });
  stage.element.addEventListener("pointerdown", (down) => {
    const from = stage.pixelOf(down);
    if (down.button || !down.isPrimary || !stage.frame.holds(from)) return;
    const reach = down.pointerType === "touch" ? 22 : 12;
    const index = stage.dotAt(from, reach);
    const listening = new AbortController();
    /** @type {Drag | null} */
    let drag = null;
    let moved = false;
    /** @type {(event: PointerEvent) => Vector} */
    const inView = (event) => stage.pixelOf(event).map((value, i) => clamp(value, 0, 2 * stage.frame.middle[i]));
    /** @type {(event: PointerEvent) => void} */
    const move = (event) => {
      if (!moved && distance(stage.pixelOf(event), from) <= STILL) return;
      if (!moved) drag = beginDrag(stage, player, from, index, reach);
      moved = true;
      player.dragging = !!drag;
      drag?.move(inView(event));
    };
    /** @type {(event: PointerEvent) => void} */
    const end = (event) => {
      listening.abort();
      player.dragging = false;
      if (drag) drag.end(event.type === "pointerup" ? inView(event) : from);
      else if (!moved && event.type === "pointerup") click(stage, player, from, index);
    };
    window.addEventListener("pointermove", move, listening);
    window.addEventListener("pointerup", end, listening);
    window.addEventListener("pointercancel", end, listening);
  });
}

/** @type {(stage: Stage, player: Player, pixel: Vector, index: number) => void} */
function click(stage, player, pixel, index) {
  const { tool } = player;
  const [x, y] = stage.frame.snapped(pixel);
  if ((tool === "green" || tool === "red") && index < 0) {
    const label = tool === "green" ? 1 : -1;
    stage.dots.push({ x, y, label, heldOut: false });
    edit(stage, player, { type: "add", x, y, label });
  } else if (tool === "anatomy" || player.probing) player.setProbe([x, y]);
  else if (index < 0) return;
  else if (tool === "flip" || tool === (stage.dots[index].label > 0 ? "red" : "green")) {
    stage.dots[index].label *= -1;
    edit(stage, player, { type: "flip", index });
  } else if (tool === "delete") {
    stage.dots.splice(index, 1);
    edit(stage, player, { type: "delete", index });
  } else if (tool === "choose") player.send({ type: "choose", index });
  else if (canBranch(stage, player, index)) {
    const step = Math.min(shownStep(player.moment), stage.run.updates);
    player.send({ type: "pick", index, step }, step + 1);
  }
}

/** @type {(stage: Stage, player: Player, action: Action) => void} */
function edit(stage, player, action) {
  stage.edited = true;
  stage.redraw();
  player.send(action);
}

/** @type {(stage: Stage, player: Player, from: Vector, index: number, reach: number) => Drag | null} */
function beginDrag(stage, player, from, index, reach) {
  if (POINT_TOOLS.includes(player.tool)) return index < 0 ? null : dragPoint(stage, player, index);
  const onTip = stage.scene?.arrow && distance(from, stage.scene.arrow[1]) < 2.5 * reach;
  if (player.tool === "start") return dragStart(stage, player, from, !!onTip);
  if (player.tool !== "anatomy") return null;
  if (!onTip) return { move: (pixel) => player.setProbe(stage.frame.snapped(pixel)), end() {} };
  const [b] = stage.weights;
  return dragWeights(player, (pixel) => ({ weights: [b, ...stage.frame.snapped(pixel)], grip: null }));
}

/** @type {(stage: Stage, player: Player, index: number) => Drag} */
function dragPoint(stage, player, index) {
  const dot = stage.dots[index];
  const { label } = dot;
  const ghost = html("div", { class: `pv-ghost pv-${label > 0 ? "green" : "red"}` }, html("span"));
  stage.overlay.append(ghost);
  dot.label = 0; // hides it, so that only the ghost has to move
  stage.edited = true;
  stage.redraw();
  return {
    move(pixel) {
      moveTo(ghost, pixel);
      setText(ghost.children[0], vector(stage.frame.snapped(pixel)));
    },
    end(pixel) {
      const [x, y] = stage.frame.snapped(pixel);
      ghost.remove();
      Object.assign(dot, { x, y, label });
      edit(stage, player, { type: "move", index, x, y });
    },
  };
}

/** The arrow's tip turns the line; anywhere else slides it, or draws one where there is none.
 * @type {(stage: Stage, player: Player, from: Vector, onTip: boolean) => Drag} */
function dragStart({ frame, scene, weights, run }, player, from, onTip) {
  const flat = frame.flat(weights);
  const size = length(weights.slice(1)) || 1;
  const visible = scene?.shapes.some(({ name, corners }) => name === "line" && corners.length);
  const tail = scene?.arrow?.[0] ?? (visible ? foot(flat, from) : from);
  const turns = onTip || !visible;
  return dragWeights(player, (pixel) => {
    const grip = turns ? tail : add(tail, add(pixel, from, -1));
    const normal = turns && distance(pixel, tail) ? add(pixel, tail, -1) : visible ? flat.slice(1) : [1, 0];
    const exact = frame.weights([-dot(normal, grip), ...normal]);
    const [b, ...w] = scale(exact, size / length(exact.slice(1)));
    if (!frame.equal) return { weights: [b, ...w].map((weight) => +weight.toPrecision(3)), grip: null };
    // Short decimals for w; then b is worked out again, so that the line stays under the hand.
    const short = w.map((weight) => toPower(weight, Math.floor(Math.log10(size * 1.2)) - 2));
    const turned = frame.flat([0, ...short]);
    const through = -(turned[0] + dot(turned.slice(1), grip));
    const bias =
      run.learnsBias || !turns ? toPower(through, Math.floor(Math.log10(4 * length(turned.slice(1))))) : weights[0];
    const snapped = [bias, ...short];
    return { weights: snapped, grip: length(short) ? foot(frame.flat(snapped), grip) : null };
  });
}

/** @type {(player: Player, at: (pixel: Vector) => {weights: Vector, grip: Vector | null}) => Drag} */
function dragWeights(player, at) {
  return {
    move: (pixel) => player.preview(at(pixel)),
    end(pixel) {
      const start = at(pixel);
      player.preview(start);
      player.send({ type: "start", weights: start.weights }, 0);
    },
  };
}
