/** Making elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes `onclick` and the like are listeners; false and null are left out.
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) => furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Record<string, unknown>, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(label: Child, onclick: () => void, attributes?: Record<string, unknown>) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/** @type {(label: string, checked: boolean, change: (checked: boolean) => void) => HTMLLabelElement} */
export function checkbox(label, checked, change) {
  const box = html("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return html("label", { class: "pv-check" }, box, label);
}

/** A table whose first row and first column are headings. @type {(kind: string, rows: Child[][]) => HTMLElement} */
export function table(kind, rows) {
  const cell = (/** @type {Child} */ child, /** @type {boolean} */ heading) =>
    html(heading && child ? "th" : "td", {}, child);
  const lines = rows.map((row, i) => html("tr", {}, ...row.map((child, j) => cell(child, !i || !j))));
  return html("table", { class: kind }, html("tbody", {}, ...lines));
}

/** Leaves unchanged text alone, which saves a layout. @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  patch(element, text ? [new Text(text)] : []);
}

/**
 * Like `fill`, but keeps the nodes that are there and changes what differs, which is quicker to lay out.
 * @param {Element} element
 * @param {ArrayLike<Node>} wanted nodes with no listeners
 */
export function patch(element, wanted) {
  const nodes = Array.from(wanted);
  while (element.childNodes.length > nodes.length) element.lastChild?.remove();
  nodes.forEach((node, i) => {
    const old = element.childNodes[i];
    if (!old) element.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) {
      for (const { name } of [...old.attributes]) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, node.childNodes);
    } else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

/** @type {(element: HTMLElement, at: Vector) => void} */
export function moveTo(element, [x, y]) {
  element.style.translate = `${x}px ${y}px`;
}

/** @type {(name: string, address: string) => void} */
export function download(name, address) {
  html("a", { href: address, download: name }).click();
}

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
