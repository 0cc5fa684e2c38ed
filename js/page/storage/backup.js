// All that the player has stored, as a file for another browser. import.js reads it.

import { VERSION } from "./migration.js";
import { RESULTS } from "./results.js";
import { SAVES } from "./saves.js";
import { SETTINGS } from "./settings.js";
import { namesStartingWith, read } from "./store.js";

export const FORMAT = "simplesimon-backup";

/** Records of anything else that a player earns. Each has its `changedAt`. */
export const PROGRESS = "progress.";

/** The backup includes records that could not be saved yet. */
export function backupText() {
  const records = [SAVES, RESULTS, PROGRESS, SETTINGS]
    .flatMap(namesStartingWith)
    .map((name) => [name, read(name).record])
    .filter(([, record]) => record);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) });
}
