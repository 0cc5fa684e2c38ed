// Opens the board editor, which is fetched only then, and keeps its drafts across reloads.
import { html } from "../base/dom.js";
import { isWaiting, read, unlessDenied, write } from "../storage/store.js";
import { flash } from "../ui/message.js";

const RECORD = "editor";
const OPEN_IN_TAB = "simplesimon.editing";

const drafts = {
  load: () => read(RECORD).record,
  save(record) {
    write(RECORD, record);
    return !isWaiting(RECORD);
  },
};

function loadSheet(href) {
  const link = html("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
  });
}

async function loadEditor() {
  const [{ Editor }] = await Promise.all([
    import("../editor/editor.js"),
    loadSheet("css/editor.css"),
  ]);
  const editor = new Editor(drafts);
  editor.dialog.addEventListener("close", () => {
    if (!editor.dialog.open) unlessDenied(() => sessionStorage.removeItem(OPEN_IN_TAB));
  });
  return editor;
}

let loading = null;

/** The options are the table's `position`, and `onDone`, which is given the one entered. */
export async function openEditor(options) {
  loading ??= loadEditor();
  const editor = await loading.catch(() => null);
  if (!editor) {
    loading = null;
    return flash("The editor could not be loaded. Reload the page once you are online.");
  }
  unlessDenied(() => sessionStorage.setItem(OPEN_IN_TAB, "true"));
  editor.open(options);
}

/** Opens the editor if the page was reloaded while it was open. */
export function reopenEditor(options) {
  if (unlessDenied(() => sessionStorage.getItem(OPEN_IN_TAB))) openEditor(options);
}
