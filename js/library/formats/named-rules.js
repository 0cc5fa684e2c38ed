// Reads the line, such as "Rules: suits-stay", by which a text names its rules.
import { GAMES } from "../games/known.js";

const LINE = /^[\s"*_]*rules[*_ ]{0,4}([:=\t,;])([^/]{1,200})$/;
const NAMES = /^[a-z-]+(?:, ?[a-z-]+)*$/;
const KNOWN = new RegExp(
  GAMES.flatMap(({ switches, programs }) => [...switches, ...Object.keys(programs)])
    .join("|")
    .replaceAll("-", ".?"),
);

/** Undefined for any other line, and for prose on the rules that mentions none of ours. */
export function rulesNamed(line) {
  const [, mark = "", rest = ""] = LINE.exec(line.toLowerCase().trimEnd()) ?? [];
  const rules = rest.split("#")[0].replace(/^[ \t"*_.,;]+|[ \t"*_.,;]+$/g, "");
  const isNamed = KNOWN.test(rules) || (":=".includes(mark) && NAMES.test(rules));
  return isNamed ? rules.replace(/\b[ \u2010\u2013]\b|_/g, "-") : undefined;
}
