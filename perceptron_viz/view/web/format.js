/** Numbers and Python's sentences as text. */

const EXACT_DIGITS = 8;
const ROUNDED_DIGITS = 4;

/** Whether a number is short enough to show in full. @type {(value: number) => boolean} */
export const isShort = (value) => +value.toPrecision(EXACT_DIGITS) === +value.toPrecision(14);

/** In full if it is short, so that sums add up by hand. @type {(value: number) => string} */
export const number = (value) => (isShort(value) ? rounded(value, EXACT_DIGITS) : rounded(value, ROUNDED_DIGITS));

/** @type {(value: number, digits?: number) => string} */
export function rounded(value, digits = 3) {
  const size = Math.abs(value);
  if (size >= 1e11 || (size && size < 1e-5))
    return minus((+value.toPrecision(digits)).toExponential().replace("+", ""));
  return minus(String(size >= 10 ** digits ? Math.round(value) : +value.toPrecision(digits)));
}

/** @type {(text: string) => string} */
const minus = (text) => text.replaceAll("-", "−");

/** @type {(values: Vector) => string} */
export const vector = (values) => `(${values.map(number).join(", ")})`;

/** @type {(value: number) => string} */
export const whole = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(share: number) => string} */
export const percent = (share) => `${rounded(100 * share)}%`;

/** @type {(value: number) => string} */
export const term = (value) => `${value < 0 ? "−" : "+"} ${number(Math.abs(value))}`;

/** @type {(weights: Vector) => string} */
export const equation = ([b, w1, w2]) => `${number(b)} ${term(w1)}x₁ ${term(w2)}x₂ = 0`;

/** @type {(template: string, values?: Record<string, string | number>) => string} */
export const say = (template, values = {}) => template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
