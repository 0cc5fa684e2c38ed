// Imports a file that Export wrote, and puts what that did into words.
import { counted, dealTitle } from "../base/words.js";
import { importBackup } from "../storage/import.js";
import { isUnfinished } from "../storage/saves.js";
import { isAllSaved } from "../storage/store.js";
import { settleResults } from "./scorekeeper.js";

const WHERE = "Unfinished games are under New Game.";

/** One game is named, and several are counted. */
const named = (saves) =>
  saves.length > 1 ? counted(saves.length, "game") : `“${dealTitle(saves[0].deal)}”`;

function reportOf({ games, results, bettered, outdone, settings, damaged }) {
  // A deal on which nothing was played is no game to speak of.
  const begun = games.filter(({ save }) => save.turns.length > 0);
  const met = (...fates) =>
    begun.filter(({ fate }) => fates.includes(fate)).map(({ save }) => save);
  const [added, further, behind] = [met("new", "further", "beside"), met("further"), met("behind")];
  const both = met("beside").filter(isUnfinished);
  const also = settings ? ", and the settings" : "";
  return [
    `Imported ${counted(added.length, "game")} and ${counted(results + bettered, "result")}${also}.`,
    further.length > 0 &&
      `The file had gone further in ${named(further)}, so its moves were added.`,
    behind.length > 0 && `Kept ${counted(behind.length, "game")} that had gone further here.`,
    both.length > 0 && `The file has other moves in ${named(both)}, so both versions are kept.`,
    bettered + outdone > 0 && "Where both had a result, the better one is kept.",
    added.some(isUnfinished) && WHERE,
    damaged > 0 && `Left out ${counted(damaged, "damaged record")}.`,
    !isAllSaved() && "This browser could not save all of it: keep the file.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Returns the report. An InputError says why a file is refused. */
export async function importFile(session, file) {
  const report = reportOf(await importBackup(file));
  session.catchUp();
  settleResults();
  return report;
}
