// Each deal's result is a record of its own, so two tabs never overwrite each other's.

import { isSoundResult, rankOf } from "../game/results.js";
import { namesStartingWith, onWrittenElsewhere, read, remove, write } from "./store.js";

export const RESULTS = "result.";

const listeners = [];

export function resultOf(id) {
  const { record } = read(RESULTS + id);
  return isSoundResult(record) ? record : null;
}

export const allResults = () =>
  namesStartingWith(RESULTS)
    .map((name) => read(name).record)
    .filter(isSoundResult);

/** Of the game with that name, under any rules. */
export const resultsIn = (name) => allResults().filter((result) => result.game === name);

export const resultsUnder = ({ name, rules }) =>
  resultsIn(name).filter((result) => result.rules === rules);

function notify() {
  for (const listener of listeners) listener();
}

/** Stores each result, unless its deal has one that `standsAgainst` it. */
export function storeResults(results, standsAgainst) {
  for (const result of results) {
    write(RESULTS + result.id, result, (old) => isSoundResult(old) && standsAgainst(old, result));
  }
  notify();
}

/** A deal counts once, so its first win stays, unless Auto Play finished that one. */
export function recordResult(result) {
  const { position, mistakes, ...earlier } = resultOf(result.id) ?? {};
  const outdoes = (old) => old.autoPlayed && result.autoPlayed === false;
  storeResults(
    [{ ...earlier, ...result }],
    (old) => rankOf(old) >= rankOf(result) && !outdoes(old),
  );
}

export function eraseResults(results) {
  for (const { id } of results) remove(RESULTS + id);
  notify();
}

export function onResultsChange(listener) {
  listeners.push(listener);
}

onWrittenElsewhere(RESULTS, notify);
