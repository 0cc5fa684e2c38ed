// The names of numbered deals. The tests hold this to deals/names.py.
import { InputError } from "../errors.js";

const NUMBERINGS = {
  pysol: { prefix: "", title: "PySolFC's numbers", last: 10n ** 20n - 1n },
  ms: { prefix: "ms", title: "Microsoft numbers", last: 2n ** 33n - 1n },
  kpat: { prefix: "ms", title: "KPat's numbers", last: 2n ** 31n - 1n },
  legacy: { prefix: "legacy:", title: "the old PySol's numbers", last: 2n ** 64n - 1n },
  solvitaire: {
    prefix: "solvitaire:",
    title: "Solvitaire's seeds",
    first: 0n,
    last: 2n ** 31n - 1n,
    only: "simple-simon",
  },
};
const LONGEST_NAME = 200;

// Separators count only where they group digits, so that "1,2" and "1.5" are not deals 12 and 15.
const NAME =
  /^(?:# *)?(?:(ms|kpat|legacy|solvitaire) *:? *)?(\d{1,3}(?:[,._ ]\d{3})+|\d{4,5}(?:[-,._ ]\d{4,5}){3,4}|\d+)$/;

/** `{prefix, digits}` in the usual spelling. Throws an InputError that says what is wrong. */
export function parseName(name, game) {
  if (typeof name === "number" && name > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${name} has lost its last digits: give a long number as a string`);
  }
  const text = String(name);
  const quoted = `'${text.length > 60 ? `${text.slice(0, 60)}...` : text}'`;
  const match = text.length <= LONGEST_NAME && NAME.exec(text.trim().toLowerCase());
  if (!match) {
    throw new InputError(
      `${quoted} is not the name of a deal, such as 116, ms116, legacy:40000 or solvitaire:97`,
    );
  }
  const number = BigInt(match[2].replace(/\D/g, ""));
  if (/^\d+(?:[, ][1-9]\d*)+$/.test(match[2])) {
    throw new InputError(`${quoted} could be one number or several: write one deal as ${number}`);
  }
  const { prefix, title, first = 1n, last, only = game } = NUMBERINGS[match[1] ?? "pysol"];
  if (number < first || number > last) {
    throw new InputError(`${quoted}: ${title} run from ${first} to ${last}`);
  }
  if (only !== game) throw new InputError(`${quoted}: ${title} do not deal this game`);
  return { prefix, digits: String(number) };
}
