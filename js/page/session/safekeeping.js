// Guards the player's games against the browser, which may close a tab or erase a site's storage.
import { allResults } from "../storage/results.js";
import { allSaves, hasUnsavedMoves, isUnfinished } from "../storage/saves.js";
import { isAllSaved, onObstacle, read, write } from "../storage/store.js";
import { downloadBackup } from "../ui/download.js";
import { tell } from "../ui/notices.js";

/** What has been asked and said in this browser. It is not exported. */
const DEVICE = "device";
// A browser that refuses may agree once the site is much used, but Firefox asks the player.
const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;

const AGENT = navigator.userAgent;
// Every browser of an iPhone or iPad is Safari inside.
const IS_SAFARI = /Mac OS X.*AppleWebKit/.test(AGENT) && !/Chrome\//.test(AGENT);
const IS_INSTALLED = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const INSTALL = navigator.maxTouchPoints > 0 ? "Add to Home Screen" : "Add to Dock";

const IN_SAFARI =
  "This browser may erase your games after a week without a visit. To keep them, choose " +
  `${INSTALL} in its Share menu. The app starts empty: Export here, then Import there under Statistics.`;
const IN_APP =
  "Played in your browser before? To bring those games here, Export them there and Import them " +
  "here, under Statistics.";

const device = () => read(DEVICE).record ?? {};
const note = (members) => write(DEVICE, { ...device(), ...members });

const hasSomethingToKeep = () => allSaves().some(isUnfinished) || allResults().length > 0;

function askToPersist() {
  if (Date.now() - device().askedAt < ASK_AGAIN_MS) return;
  note({ askedAt: Date.now() });
  navigator.storage?.persist?.().catch(() => {});
}

function advise() {
  if (!IS_SAFARI || device().advised) return;
  if (IS_INSTALLED) {
    if (hasSomethingToKeep()) return;
    tell(IN_APP);
  } else {
    if (!hasSomethingToKeep()) return;
    tell(IN_SAFARI, { Export: downloadBackup });
  }
  note({ advised: true });
}

function askBeforeLeaving(event) {
  if (!hasUnsavedMoves()) return;
  event.preventDefault();
  event.returnValue = true;
}

export function keepSafe(session) {
  session.onChange(({ cause }) => {
    if (!isAllSaved()) return;
    const { turns, won } = session.game;
    if (turns.length > 0) askToPersist();
    // A notice shifts the table, so it waits for a moment when no move is under way.
    if (won || cause === "deal" || cause === "resume") advise();
  });
  // A page that always listened for this could not be kept for the Back button.
  onObstacle((obstacle) =>
    (obstacle ? addEventListener : removeEventListener)("beforeunload", askBeforeLeaving),
  );
}
