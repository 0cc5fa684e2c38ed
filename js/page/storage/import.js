// Adds a file that Export wrote to what is stored here. Nothing that is here is lost by it.

import { InputError } from "../../library/simplesimon.js";
import { isBetter, mergedResult, mergedSave } from "../game/merging.js";
import { gameOf, recordOf } from "../game/record.js";
import { isSoundResult } from "../game/results.js";
import { FORMAT, PROGRESS } from "./backup.js";
import { upgraded, VERSION } from "./migration.js";
import { RESULTS, resultOf, storeResults } from "./results.js";
import { allSaves, SAVES, writeSave } from "./saves.js";
import { changeSettings, SETTINGS } from "./settings.js";
import { write } from "./store.js";

const LARGEST_MB = 20;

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

function importSaves(incoming) {
  const saves = new Map(allSaves().map((save) => [save.id, save]));
  return incoming.map((each) => {
    const { fate, save } = mergedSave(each, [...saves.values()]);
    if (save !== saves.get(save.id)) writeSave(save);
    saves.set(save.id, save);
    return { fate, save };
  });
}

function importResults(incoming) {
  const pairs = incoming.map((result) => [result, resultOf(result.id)]);
  const merged = pairs.map((pair) => mergedResult(...pair));
  storeResults(merged, isBetter);
  return {
    results: pairs.filter(([, here]) => !here).length,
    bettered: pairs.filter(([result, here]) => here && isBetter(result, here)).length,
    outdone: pairs.filter(([result, here]) => here && isBetter(here, result)).length,
  };
}

/**
 * Returns the `games`, each with its `save` and `fate`; how many `results` were new, how many here
 * were `bettered`, and how many of the file's were `outdone`; whether there were `settings`; and
 * how many records were `damaged`.
 */
export async function importBackup(file) {
  const entries = await recordsIn(file);
  const named = (start) => entries.filter(({ name, record }) => record && name.startsWith(start));
  const under = (start) => named(start).map(({ record }) => record);
  const saves = under(SAVES).map(gameOf).filter(Boolean).map(recordOf);
  const results = under(RESULTS).filter(isSoundResult);
  const [progress, settings] = [named(PROGRESS), under(SETTINGS)];

  for (const record of settings) changeSettings(record);
  for (const { name, record } of progress) {
    write(name, record, (here) => !(record.changedAt > here.changedAt));
  }
  return {
    games: importSaves(saves),
    ...importResults(results),
    settings: settings.length > 0,
    damaged: entries.length - [saves, results, progress, settings].flat().length,
  };
}
