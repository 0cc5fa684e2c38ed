// Opens the board editor and the questions of a real table, which are fetched only then.
import { GAMES, gameNamed } from "../../library/simplesimon.js";
import { loadSheet, onDemand } from "../dialogs/on-demand.js";
import { isWaiting, onWrittenElsewhere, read, unlessDenied, write } from "../storage/store.js";
import { offer } from "../ui/message.js";

const OPEN_IN_TAB = "simplesimon.editing";

const storage = {
  load: (name) => read(name).record,
  save(name, record) {
    write(name, record);
    return !isWaiting(name);
  },
};

const styled = async (module) => (await Promise.all([module, loadSheet("css/editor.css")]))[0];

async function loadEditor() {
  const { Editor } = await styled(import("./editor.js"));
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

/** At a real table, asks for the cards that a move shows, and offers to correct one. */
export function playAlong(session, view) {
  const ask = onDemand(async () => new (await styled(import("./asking.js"))).Asking(session, view));
  session.onChange(({ asked }) => {
    const { game, signal } = session;
    if (!game.deal.realTable || game.won) return;
    offer({ "Correct a card": () => ask(signal) }, "Make each move with your cards too.");
    if (asked) ask(signal, asked);
  });
}

/** Opens the editor if the page was reloaded while it was open. */
export function reopenEditor(options) {
  const game = unlessDenied(() => sessionStorage.getItem(OPEN_IN_TAB));
  if (game) openEditor(options, GAMES.find(({ name }) => name === game)?.name);
}
