// A deal's one result.
import { gameNamed } from "../../library/simplesimon.js";
import { KIND_NAMES } from "../base/words.js";
import { isPosition, unlessRefused } from "./record.js";

// A result gives way only to one later in this list. A game that was given up is "left" until its
// deal is proved winnable or not.
const OUTCOMES = ["left", "unwinnable", "lost", "won"];

export const rankOf = ({ outcome }) => OUTCOMES.indexOf(outcome);

export const isSoundResult = (result) =>
  [result?.id, result?.game, result?.rules].every((text) => typeof text === "string") &&
  unlessRefused(() => gameNamed(result.game, result.rules)) !== null &&
  Object.hasOwn(KIND_NAMES, result.kind) &&
  OUTCOMES.includes(result.outcome) &&
  Number.isFinite(result.endedAt) &&
  (result.outcome !== "left" || isPosition(result.position)) &&
  (result.outcome !== "won" || Number.isFinite(result.time));
