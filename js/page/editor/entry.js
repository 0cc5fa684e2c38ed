// Opens the board editor, which is fetched only then, and opens it again after a reload.
import { GAMES, gameNamed } from "../../library/simplesimon.js";
import { loadSheet, onDemand } from "../dialogs/on-demand.js";
import { isWaiting, onWrittenElsewhere, read, unlessDenied, write } from "../storage/store.js";

const OPEN_IN_TAB = "simplesimon.editing";

const storage = {
  load: (name) => read(name).record,
  save(name, record) {
    write(name, record);
    return !isWaiting(name);
  },
};

async function loadEditor() {
  const [{ Editor }] = await Promise.all([import("./editor.js"), loadSheet("css/editor.css")]);
  const editor = new Editor(storage, (game) =>
    unlessDenied(() => sessionStorage.setItem(OPEN_IN_TAB, game)),
  );
  onWrittenElsewhere("editor.", () => editor.catchUp());
  // A tab that was asleep may have missed that.
  document.addEventListener("visibilitychange", () => editor.catchUp());
  editor.dialog.addEventListener("close", () => {
    if (!editor.dialog.open) unlessDenied(() => sessionStorage.removeItem(OPEN_IN_TAB));
  });
  return editor;
}

const open = onDemand(loadEditor);

/** `position` is the table's, and so by default is the `game`. `onDone` gets the one entered. */
export const openEditor = ({ position, onDone }, game = gameNamed(position?.game).name) =>
  open({ game, position, onDone });

/** Opens the editor if the page was reloaded while it was open. */
export function reopenEditor(options) {
  const game = unlessDenied(() => sessionStorage.getItem(OPEN_IN_TAB));
  if (game) openEditor(options, GAMES.find(({ name }) => name === game)?.name);
}
