// What a player earns besides results. An import does not check these records, so readers must.
import { PROGRESS } from "./backup.js";
import { namesStartingWith, read, remove, write } from "./store.js";

export const progressIn = (name) => read(PROGRESS + name).record ?? {};

export const noteProgress = (name, members) =>
  write(PROGRESS + name, { ...progressIn(name), ...members, changedAt: Date.now() });

export const dropProgress = (name) => remove(PROGRESS + name);

export const progressNames = (start) =>
  namesStartingWith(PROGRESS + start).map((name) => name.slice(PROGRESS.length));
