// Puts the parts together and opens the first game.
import { setUpCommands } from "./commands.js";
import { isWellFormed } from "./game/record.js";
import { isSoundResult } from "./game/results.js";
import { keepMenu } from "./input/menu.js";
import { keepOffline } from "./offline.js";
import { clearAddress } from "./session/opening.js";
import { keepSafe } from "./session/safekeeping.js";
import { recordWin, settleResults } from "./session/scorekeeper.js";
import { Session } from "./session/session.js";
import { checkRecords } from "./storage/damage.js";
import { RESULTS } from "./storage/results.js";
import { SAVES } from "./storage/saves.js";
import { SETTINGS } from "./storage/settings.js";
import { isAllSaved, namesStartingWith } from "./storage/store.js";
import { View } from "./table/view.js";
import { announceChange } from "./ui/announcer.js";
import { keepAppearance } from "./ui/appearance.js";
import { offer } from "./ui/message.js";
import { tell, warnUnlessSolverRuns, warnWhileUnsaved } from "./ui/notices.js";
import { keepScoreboard } from "./ui/scoreboard.js";

const STORED = [
  { start: SAVES, noun: "saved game", isSound: isWellFormed },
  { start: RESULTS, noun: "result", isSound: isSoundResult },
  { start: SETTINGS, noun: "record of your settings", isSound: () => true },
];

function offerUpdate(apply) {
  const again = (text) => tell(text, { Reload: reload });
  async function reload() {
    if (!isAllSaved()) again("The new version waits until your game is saved.");
    else if (!(await apply()))
      again("The new version waits until the game’s other tabs are closed.");
  }
  again("A new version is ready.");
}

const isFirstVisit = namesStartingWith("").length === 0;

keepAppearance();
keepMenu();
warnWhileUnsaved();
for (const report of STORED.flatMap(checkRecords)) tell(report);

const session = new Session();
session.onChange((change) => {
  const { game } = session;
  announceChange(change, game.position);
  if (game.exercise) return;
  // The tab that won may have had no room for the result.
  if (game.won && (change.steps || change.cause === "sync")) recordWin(game);
  clearAddress(game);
});
keepScoreboard(session);
keepSafe(session);

const run = setUpCommands(session, new View(session));
await run("start");
if (isFirstVisit && session.game) offer({ "Teach me": () => run("learn", "basics") });
settleResults();
// A saved game needs no solver, so its workers wait until the table has been drawn.
requestAnimationFrame(() => setTimeout(warnUnlessSolverRuns));
keepOffline({ onUpdate: offerUpdate });
