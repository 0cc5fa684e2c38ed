// Checks a caller's options, so that none is ignored or taken for something else.
import { InputError, shown } from "./errors.js";

/** @typedef {[isValid: (value: any) => boolean, wanted: string]} Check */

// WebAssembly has 32-bit addresses.
const MOST_MEMORY_MB = 2047;

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 1;
/** @param {any} value */
const isAddress = (value) => typeof value === "string" || typeof value.href === "string";
/** @type {Check} */
const SWITCH = [(value) => typeof value === "boolean", "true or false"];

/** @satisfies {Record<string, Check>} */
const CHECKS = {
  all: SWITCH,
  explain: SWITCH,
  fair: SWITCH,
  quick: SWITCH,
  shortest: SWITCH,
  supermoves: SWITCH,
  game: [(value) => typeof (value.name ?? value) === "string", "the name of a game"],
  rules: [(value) => typeof value === "string", "a string"],
  layout: [(value) => ["columns", "rows"].includes(value), '"columns" or "rows"'],
  faceDown: [(value) => ["usual", "none"].includes(value), '"usual" or "none"'],
  maxPositions: [(value) => isCount(value) || value === Infinity, "a whole number above 0"],
  memoryMb: [
    (value) => isCount(value) && value <= MOST_MEMORY_MB,
    `a whole number from 1 to ${MOST_MEMORY_MB}`,
  ],
  timeout: [(value) => typeof value === "number" && value > 0, "a number of seconds above 0"],
  level: [(value) => [1, 2, 3, 4, 5].includes(value), "from 1 to 5"],
  seed: [
    (value) => Number.isSafeInteger(value) || typeof value === "bigint",
    "a whole number, and a bigint from 2^53 up",
  ],
  signal: [
    (value) => typeof value.aborted === "boolean" && typeof value.addEventListener === "function",
    "an AbortSignal, such as controller.signal",
  ],
  wasm: [
    (value) => isAddress(value) || value.byteLength > 0 || value instanceof WebAssembly.Module,
    "the address of simplesimon.wasm, its bytes, or the compiled module",
  ],
  worker: [isAddress, "the address of built/worker.js"],
};

/**
 * The options that are given. One that is null or undefined is not.
 * @template {object} Options
 * @param {Options | undefined} options
 * @param {readonly (keyof typeof CHECKS)[]} known
 * @returns {Partial<Options>}
 */
export function checkedOptions(options, known) {
  if (options === undefined) return {};
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new InputError(`the options must be a plain object, not ${shown(options)}`);
  }
  /** @type {any} */
  const given = {};
  for (const key of Object.keys(options)) {
    const name = /** @type {keyof typeof CHECKS & keyof Options} */ (key);
    if (!known.includes(name)) {
      throw new InputError(`there is no option ${key}: try ${known.join(", ")}`);
    }
    const value = options[name];
    if (value === undefined || value === null) continue;
    const [isValid, wanted] = CHECKS[name];
    if (!isValid(value)) throw new InputError(`${key} must be ${wanted}, not ${shown(value)}`);
    given[name] = value;
  }
  return given;
}

/**
 * @template {string} Choice
 * @param {string} name
 * @param {Choice} value
 * @param {readonly Choice[]} choices
 */
export function checkChoice(name, value, choices) {
  if (choices.includes(value)) return;
  const listed = [choices.slice(0, -1).join(", "), choices.at(-1)].filter(Boolean).join(" or ");
  throw new InputError(`${name} must be ${listed}, not ${shown(value)}`);
}
