// Each deal's result is a record of its own, so two tabs never overwrite each other's.

import { GAMES } from "../../library/simplesimon.js";
import { KIND_NAMES } from "../base/words.js";
import { isPosition } from "../game/record.js";
import { namesStartingWith, onWrittenElsewhere, read, remove, write } from "./store.js";

export const RESULTS = "result.";

// A result gives way only to one later in this list. A game that was given up is "left" until its
// deal is proved winnable or not.
const OUTCOMES = ["left", "unwinnable", "lost", "won"];

const listeners = [];

export const isSoundResult = (result) =>
  typeof result?.id === "string" &&
  GAMES.some(({ name }) => name === result.game) &&
  Object.hasOwn(KIND_NAMES, result.kind) &&
  OUTCOMES.includes(result.outcome) &&
  Number.isFinite(result.endedAt) &&
  (result.outcome !== "left" || isPosition(result.position)) &&
  (result.outcome !== "won" || Number.isFinite(result.time));

export function resultOf(id) {
  const { record } = read(RESULTS + id);
  return isSoundResult(record) ? record : null;
}

export const allResults = () =>
  namesStartingWith(RESULTS)
    .map((name) => read(name).record)
    .filter(isSoundResult);

export const resultsIn = (game) => allResults().filter((result) => result.game === game);

function notify() {
  for (const listener of listeners) listener();
}

const standsAgainst = (standing, result) =>
  isSoundResult(standing) && OUTCOMES.indexOf(standing.outcome) >= OUTCOMES.indexOf(result.outcome);

/** Returns how many of the results were news. */
export function recordResults(results) {
  const news = results.filter((result) => !standsAgainst(resultOf(result.id), result));
  for (const result of news) {
    write(RESULTS + result.id, result, (stored) => standsAgainst(stored, result));
  }
  notify();
  return news.length;
}

export function eraseResults(game) {
  for (const { id } of resultsIn(game)) remove(RESULTS + id);
  notify();
}

export function onResultsChange(listener) {
  listeners.push(listener);
}

onWrittenElsewhere(RESULTS, notify);
