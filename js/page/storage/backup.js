// All that the player has stored, as a file for another device.

import { InputError } from "../../library/simplesimon.js";
import { gameOf, isNewer, recordOf } from "../game/record.js";
import { upgraded, VERSION } from "./migration.js";
import { isSoundResult, RESULTS, recordResults } from "./results.js";
import { SAVES, saveOf, writeSave } from "./saves.js";
import { changeSettings, SETTINGS } from "./settings.js";
import { namesStartingWith, read } from "./store.js";

const FORMAT = "simplesimon-backup";
const LARGEST_MB = 20;

/** The backup includes records that could not be saved yet. */
export function backupText() {
  const records = [SAVES, RESULTS, SETTINGS]
    .flatMap(namesStartingWith)
    .map((name) => [name, read(name).record])
    .filter(([, record]) => record);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) });
}

async function recordsIn(file) {
  if (file.size > LARGEST_MB * 1e6) {
    throw new InputError(
      `the file “${file.name}” is over ${LARGEST_MB} MB, so it was not made by Export`,
    );
  }
  const backup = await new Response(file).json().catch(() => null);
  const { format, version, records } = backup ?? {};
  if (format === FORMAT && version > VERSION) {
    throw new InputError(`the file “${file.name}” is from a newer release: update this page first`);
  }
  if (format !== FORMAT || !(records instanceof Object)) {
    throw new InputError(`the file “${file.name}” was not made by Export, or is cut short`);
  }
  return Object.entries(records).map(([name, record]) => ({
    name,
    ...upgraded(name, { ...record, version }),
  }));
}

/**
 * Adds a backup to what is here. Where both have a game, the state with more changes stays.
 * Returns how many `games` and `results` came in, how many games were `kept` as they are here, how
 * many records were `damaged`, and whether there were `settings`.
 */
export async function importBackup(file) {
  const entries = await recordsIn(file);
  const under = (start) =>
    entries.filter(({ name }) => name.startsWith(start)).map(({ record }) => record);
  const saves = under(SAVES).map(gameOf).filter(Boolean).map(recordOf);
  const results = under(RESULTS).filter(isSoundResult);
  const settings = under(SETTINGS).filter(Boolean);

  const news = saves.filter((save) => !saveOf(save.id) || isNewer(save, saveOf(save.id)));
  const kept = saves.filter((save) => saveOf(save.id) && isNewer(saveOf(save.id), save));
  for (const save of news) writeSave(save);
  for (const record of settings) changeSettings(record);
  return {
    games: news.length,
    kept: kept.length,
    results: recordResults(results),
    settings: settings.length > 0,
    damaged: entries.length - saves.length - results.length - settings.length,
  };
}
