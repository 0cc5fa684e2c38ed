// The board editor. It is fetched when it is first opened.

import { GAMES, gameNamed, RANKS, SUITS } from "../../library/simplesimon.js";
import { button, html, icon } from "../base/dom.js";
import { capitalised, cardName } from "../base/words.js";
import { ARROWS } from "../input/arrows.js";
import { Board } from "./board.js";
import * as drafts from "./draft.js";
import { Pack } from "./pack.js";
import { outcomeOf, pileName, placeLabel } from "./progress.js";

const EDITS_KEPT = 200;
const FIRST_STEP =
  "Tap the cards of column 1, buried card first. Or choose “a game in play” above.";
const KEYS_HELP =
  "Or type cards, such as 7h or 10s. Arrows choose a place, Enter goes to the next column, " +
  "Backspace deletes, I inserts a gap and F turns a card over.";

const kindList = () =>
  html(
    "select",
    { "aria-label": "What to enter" },
    ...GAMES.flatMap(({ name, title }) => [
      html("option", { value: `${name} fresh` }, `${title}: a fresh deal`),
      html("option", { value: `${name} begun` }, `${title}: a game in play`),
    ]),
  );

function tool(label, iconName, action) {
  const node = button(icon(iconName), action, "");
  node.append(html("span", {}, label));
  return node;
}

export class Editor {
  #storage;
  #table = null;
  #onDone = null;
  #draft = null;
  #earlier = [];
  // The card placed by the latest edit, which a double tap must not place again.
  #justPlaced = null;
  #typedRank = null;

  #kind = kindList();
  #board = new Board((place) => this.#choose(place));
  #pack = new Pack({
    onCard: (card) => this.#place(card),
    onSuit: (suit) => this.#edit(drafts.toggleFinished(this.#draft, suit)),
  });
  #tools = {
    undo: tool("Undo", "undo", () => this.#undo()),
    erase: tool("Delete", "delete", () => this.#edit(drafts.erase(this.#draft))),
    insert: tool("Insert", "insert", () => this.#edit(drafts.insertGap(this.#draft))),
    turn: tool("Turn over", "turn", () => this.#edit(drafts.turnOver(this.#draft))),
    clear: tool("Clear", "clear", () => this.#clear()),
    copy: tool("Copy table", "copy", () => this.#edit(drafts.draftOf(this.#table))),
    next: tool("Next column", "next", () => this.#choose({ pile: this.#draft.cursor.pile + 1 })),
  };
  #solve = button("Solve", () => this.#finish(), "button primary");
  #status = html("p", { id: "editor-status" });
  #spoken = html("p", { class: "unseen", role: "status" });

  /** `storage` can `load()` and `save(record)`, which gives false if it fails. */
  constructor(storage) {
    this.#storage = storage;
    const close = button(icon("close"), () => this.dialog.close(), "tool");
    close.setAttribute("aria-label", "Close");
    close.toggleAttribute("data-close");
    const title = html("h2", { id: "editor-title" }, "Enter a position");
    this.dialog = html(
      "dialog",
      { id: "editor", "aria-labelledby": "editor-title", "aria-describedby": "editor-keys" },
      html("div", { class: "editor-head" }, title, this.#kind, close),
      this.#board.element,
      html("div", { class: "editor-tools" }, ...Object.values(this.#tools)),
      this.#pack.element,
      html("div", { class: "editor-foot" }, this.#status, this.#solve),
      html("p", { id: "editor-keys", class: "note" }, KEYS_HELP),
      this.#spoken,
    );
    document.body.append(this.dialog);
    this.#kind.addEventListener("change", () => this.#changeKind());
    this.dialog.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Opens on the cards last entered or, if there are none, on the game that is on the table. */
  open({ position, onDone }) {
    this.#table = position;
    this.#onDone = onDone;
    this.#earlier = [];
    const latest = GAMES.find(({ name }) => name === this.#storage.load()?.game);
    const begun = latest && this.#stored(latest.name);
    this.#draft =
      begun && !drafts.isEmpty(begun) ? begun : this.#stored(gameNamed(position?.game).name);
    this.dialog.showModal();
    this.#show();
    this.#board.focus();
  }

  #stored(game) {
    return drafts.restored(game, this.#storage.load()?.drafts?.[game]);
  }

  /** Each game has a draft of its own, so choosing another loses nothing. */
  #changeKind() {
    const [game, kind] = this.#kind.value.split(" ");
    const draft = game === this.#draft.game ? this.#draft : this.#stored(game);
    this.#edit(drafts.setFresh(draft, kind === "fresh"));
  }

  #choose({ pile, row }) {
    const draft = this.#draft;
    this.#adopt(row >= 0 ? drafts.moveCursor(draft, { pile, row }) : drafts.goToPile(draft, pile));
  }

  #place(card) {
    if (card === this.#justPlaced) return;
    const draft = this.#draft;
    const old = drafts.placeOf(draft, card);
    const moves = old && drafts.cardAtCursor(draft) !== card;
    const name = capitalised(cardName(card));
    const warning = moves
      ? `${name} was already in ${pileName(draft, old.pile)}, which now has a gap.`
      : "";
    this.#edit(drafts.placeCard(draft, card), { warning, done: `${name} placed.` });
    this.#justPlaced = card;
  }

  #clear() {
    this.#edit(drafts.emptyDraft(this.#draft.game, this.#draft.fresh));
  }

  #edit(draft, remarks) {
    if (draft === this.#draft) return;
    this.#earlier = [...this.#earlier, this.#draft].slice(-EDITS_KEPT);
    this.#adopt(draft, remarks);
  }

  #undo() {
    if (this.#earlier.length > 0) this.#adopt(this.#earlier.pop(), { done: "Undone." });
  }

  #adopt(draft, remarks = {}) {
    this.#draft = draft;
    this.#justPlaced = null;
    this.#typedRank = null;
    const all = { ...this.#storage.load()?.drafts, [draft.game]: draft };
    const saved = this.#storage.save({ game: draft.game, drafts: all });
    const unsaved = "This browser will not save these cards: do not reload.";
    this.#show(saved ? remarks : { ...remarks, warning: remarks.warning || unsaved });
  }

  #show({ warning = "", done = "" } = {}) {
    const draft = this.#draft;
    const empty = drafts.isEmpty(draft);
    const { problem = "Every card is placed." } = outcomeOf(draft);
    this.#kind.value = `${draft.game} ${draft.fresh ? "fresh" : "begun"}`;
    this.#board.show(draft);
    this.#pack.show(draft);
    this.#showTools(empty);
    this.#status.textContent = warning || (empty && draft.fresh ? FIRST_STEP : problem);
    this.#status.classList.toggle("error", warning !== "");
    this.#spoken.textContent = `${warning || done} ${placeLabel(draft, draft.cursor)}. ${problem}`;
  }

  #showTools(empty) {
    const { undo, erase, insert, turn, clear, copy } = this.#tools;
    const table = this.#table;
    // Copying a table with hidden cards would give them away.
    const canCopy =
      table?.game.name === this.#draft.game && table.reserve.length + table.faceDown.length === 0;
    undo.setAttribute("aria-disabled", this.#earlier.length === 0);
    erase.setAttribute("aria-disabled", drafts.erase(this.#draft) === this.#draft);
    insert.setAttribute("aria-disabled", !drafts.cardAtCursor(this.#draft));
    turn.hidden = !gameNamed(this.#draft.game).hidesCards;
    copy.hidden = !canCopy || !empty;
    clear.hidden = !copy.hidden;
    clear.setAttribute("aria-disabled", empty);
  }

  #finish() {
    const { position, problem, advice = "" } = outcomeOf(this.#draft);
    if (!position) return this.#show({ warning: `${problem} ${advice}`.trim() });
    this.dialog.close();
    this.#onDone(position);
  }

  #onKey(event) {
    if (event.target === this.#kind || event.altKey) return;
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #actionFor({ key, target, ctrlKey, metaKey, repeat }) {
    const letter = key.toUpperCase();
    const { erase, insert, turn, next } = this.#tools;
    if (ctrlKey || metaKey) return letter === "Z" ? () => this.#undo() : null;
    if (key in ARROWS) return () => this.#step(target, ...ARROWS[key]);
    if (repeat && key !== "Backspace") return null;
    const rank = letter === "1" || letter === "0" ? "T" : letter;
    if (RANKS.includes(rank)) return () => this.#typeRank(rank);
    if (SUITS.includes(letter) && this.#typedRank)
      return () => this.#place(this.#typedRank + letter);
    const onBoard = this.#board.element.contains(target);
    const tools = { BACKSPACE: erase, DELETE: erase, I: insert, F: turn, ENTER: onBoard && next };
    return tools[letter] && !tools[letter].hidden ? () => tools[letter].click() : null;
  }

  #typeRank(rank) {
    this.#typedRank = rank;
    this.#status.textContent = `${rank.replace("T", "10")} of… type S, H, C or D.`;
  }

  #step(target, across, down) {
    if (this.#pack.element.contains(target)) return this.#pack.step(across, down);
    const { pile, row } = this.#draft.cursor;
    this.#choose(across ? { pile: pile + across } : { pile, row: Math.max(0, row + down) });
    this.#board.focus();
  }
}
