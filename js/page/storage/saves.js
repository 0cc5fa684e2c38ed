// Saved games. Each is a record of its own, and each tab remembers which one it is playing.

import { InputError } from "../../library/simplesimon.js";
import { gameOf, isNewer, isWellFormed } from "../game/record.js";
import { reportDamage } from "./damage.js";
import { isWaiting, namesStartingWith, read, remove, unlessDenied, write } from "./store.js";

export const SAVES = "game.";
const LATEST = "latest";
const TAB_KEY = "simplesimon.tab";
const OTHERS_KEPT = 12;

/** The record of that game, or null if there is no sound one. */
export function saveOf(id) {
  const { record } = read(SAVES + id);
  return isWellFormed(record) ? record : null;
}

/** The saves, the last one changed first. */
export const allSaves = () =>
  namesStartingWith(SAVES)
    .map((name) => read(name).record)
    .filter(isWellFormed)
    .sort((one, other) => other.changedAt - one.changedAt);

/** Of a game or its save. A won deal that is laid out again waits for a move to count as begun. */
export const isUnfinished = ({ turns, cursor, round, won, givenUp }) =>
  (round > 0 ? cursor : turns.length) > 0 && !won && !givenUp;

export function writeSave(record) {
  write(SAVES + record.id, record, (stored) => isNewer(stored, record) && isWellFormed(stored));
}

export const isUnsaved = (id) => isWaiting(SAVES + id);

export const hasUnsavedMoves = () =>
  allSaves().some(({ id, turns }) => turns.length > 0 && isUnsaved(id));

export const removeSave = (id) => remove(SAVES + id);

/** The game, or null if there is no such save. An InputError says what became of an unusable one. */
export function loadGame(id) {
  const { state, record } = read(SAVES + id);
  if (state === "missing") return null;
  if (state === "newer") {
    throw new InputError("Your saved game is from a newer release, and has been left untouched.");
  }
  const game = gameOf(record);
  if (!game) throw new InputError(reportDamage([SAVES + id], "saved game"));
  return game;
}

/** The game that this tab was playing, or else the one that any tab played last. */
export const currentGameId = () =>
  [unlessDenied(() => sessionStorage.getItem(TAB_KEY)), read(LATEST).record?.id].find(
    (id) => id && read(SAVES + id).state !== "missing",
  ) ?? allSaves()[0]?.id;

/** The save of that game, such as "scorpion", that was on a table last. */
export const latestIdOf = (name) => read(LATEST).record?.[name];

export function makeCurrent({ id, position }) {
  unlessDenied(() => sessionStorage.setItem(TAB_KEY, id));
  const { record } = read(LATEST);
  if (record?.id !== id || record[position.game.name] !== id) {
    write(LATEST, { ...record, id, [position.game.name]: id });
  }
}

/** An unfinished game is never dropped. A finished one lives on in its result. */
export function dropOldSaves(currentId) {
  const others = allSaves().filter((save) => save.id !== currentId && !isUnfinished(save));
  for (const { id } of others.slice(OTHERS_KEPT)) removeSave(id);
}
