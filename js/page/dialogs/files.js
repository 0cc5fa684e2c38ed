import { InputError } from "../../library/simplesimon.js";

const LARGEST_BOARD = 2 ** 20;

export const isExport = async (file) =>
  (await file.slice(0, 200).text()).includes("simplesimon-backup");

/** Unlike `file.text()`, a FileReader heeds the mark that Windows puts before UTF-16. */
export const boardTextIn = (file) =>
  new Promise((resolve, reject) => {
    const refuse = (cause) => reject(new InputError(`the file “${file.name}” ${cause}`));
    if (file.size > LARGEST_BOARD) return refuse("is too large for a board");
    const reader = new FileReader();
    reader.onerror = () => refuse("could not be read");
    reader.onload = () =>
      reader.result.includes("\0")
        ? refuse("is not text, so it is no board and no saved game")
        : resolve(reader.result);
    reader.readAsText(file);
  });
