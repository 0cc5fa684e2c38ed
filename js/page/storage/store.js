// Versioned JSON records in localStorage, which may be full or switched off. A record that cannot
// be written waits in memory, where it can still be read, and is tried again at every chance.
import { upgraded, VERSION } from "./migration.js";

const PREFIX = "simplesimon.";

/** By name: the `record`, the test of which stored ones it `yieldsTo`, and its `obstacle`. */
const waiting = new Map();
const obstacleListeners = [];

/** The action's value, or null if the browser denies access to its storage. */
export function unlessDenied(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const nameOfKey = (key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null);

const textOf = (name) => unlessDenied(() => localStorage.getItem(PREFIX + name));

function putText(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function namesStartingWith(start) {
  const stored = (unlessDenied(() => Object.keys(localStorage)) ?? []).map(nameOfKey);
  return [...new Set([...stored, ...waiting.keys()])].filter((name) => name?.startsWith(start));
}

function readStored(name) {
  const text = textOf(name);
  if (text === null) return { state: "missing" };
  try {
    return upgraded(name, JSON.parse(text));
  } catch {
    return { state: "damaged" };
  }
}

/** `{state, record}`, where the state is "sound", "missing", "damaged" or "newer". */
export const read = (name) =>
  waiting.has(name) ? { state: "sound", record: waiting.get(name).record } : readStored(name);

export const isWaiting = (name) => waiting.has(name);

export const isAllSaved = () => waiting.size === 0;

/** What keeps a record from being written: "newer", "full", or null if it is done with. */
function tryToWrite(name, { record, yieldsTo }) {
  const stored = readStored(name);
  if (stored.state === "newer") return "newer";
  if (stored.record && yieldsTo(stored.record)) return null;
  return putText(name, JSON.stringify({ version: VERSION, ...record })) ? null : "full";
}

export function retryWrites() {
  for (const [name, entry] of waiting) {
    entry.obstacle = tryToWrite(name, entry);
    if (!entry.obstacle) waiting.delete(name);
  }
  const [first] = waiting.values();
  for (const listener of obstacleListeners) listener(first?.obstacle ?? null);
}

/** Never replaces a record of a newer release, nor one that it `yieldsTo`. */
export function write(name, record, yieldsTo = () => false) {
  if (waiting.has(name) && yieldsTo(waiting.get(name).record)) return;
  waiting.set(name, { record, yieldsTo });
  retryWrites();
}

export function remove(name) {
  waiting.delete(name);
  unlessDenied(() => localStorage.removeItem(PREFIX + name));
  retryWrites();
}

/** Moves a record out of the way, where it can still be rescued. False if there is no room. */
export function setAside(name) {
  let place = `damaged.${name}`;
  while (textOf(place) !== null) place += "+";
  if (!putText(place, textOf(name))) return false;
  remove(name);
  return true;
}

/** The listener is told why something is unsaved, "full" or "newer", or null once nothing is. */
export function onObstacle(listener) {
  obstacleListeners.push(listener);
}

/** Calls the listener when another tab writes or removes a record whose name starts so. */
export function onWrittenElsewhere(start, listener) {
  addEventListener("storage", ({ key }) => {
    const allCleared = key === null;
    if (allCleared || nameOfKey(key)?.startsWith(start)) listener();
  });
}

// Another tab may have made room, or saved something newer than what waits here.
addEventListener("storage", retryWrites);
