// The board editor. It is fetched when it is first opened.

import { SUITS } from "../../library/simplesimon.js";
import { button, html, icon } from "../base/dom.js";
import { capitalised, cardName } from "../base/words.js";
import { originOf, rulesName } from "../dialogs/origin-choice.js";
import { ARROWS } from "../input/arrows.js";
import { Board } from "./board.js";
import * as drafts from "./draft.js";
import { History } from "./history.js";
import { askSuit, Pack, rankTyped } from "./pack.js";
import { instruction, lossBetween, outcomeOf, pileName, placeLabel } from "./progress.js";
import { Questions } from "./questions.js";

const KEYS_HELP =
  "Or type cards, such as 7h or 10s. Arrows choose a place, Enter goes to the next column, " +
  "Backspace deletes and I inserts a gap.";
const UNSAVED = "This browser will not save these cards: do not reload.";
const CHANGED_ELSEWHERE = "These cards were changed in another tab. Undo takes that back.";

function tool(label, iconName, action) {
  const node = button(icon(iconName), action, "");
  node.append(html("span", {}, label));
  return node;
}

export class Editor {
  #storage;
  #onGame;
  #table = null;
  #onDone = null;
  #history = null;
  // The card placed by the latest edit, which a double tap must not place again.
  #justPlaced = null;
  #typedRank = null;

  #questions = new Questions({
    onGame: (game) => this.#takeUp(game),
    onAnswer: (answers) => this.#edit(drafts.answered(this.#draft, answers)),
    onBringBack: () => this.#startFrom(this.#history.lastWithCards),
    onCopy: () => this.#startFrom(drafts.draftOf(this.#table, originOf(this.#table.game))),
    onDone: () => this.#ask(false),
  });
  #answers = button("", () => this.#ask(true), "answers");
  #board = new Board((place) => this.#choose(place));
  #pack = new Pack((card) => this.#place(card));
  #tools = {
    clear: tool("Clear", "clear", () => this.#clear()),
    undo: tool("Undo", "undo", () => this.#undo()),
    erase: tool("Delete", "delete", () => this.#erase()),
    insert: tool("Insert", "insert", () => this.#insert()),
    next: tool("Next column", "next", () => this.#choose({ pile: this.#draft.cursor.pile + 1 })),
  };
  #status = html("p", { id: "editor-status" });
  #spoken = html("p", { class: "unseen", role: "status" });
  #cards = html(
    "div",
    { class: "editor-cards" },
    this.#board.element,
    this.#status,
    html("div", { class: "editor-tools" }, ...Object.values(this.#tools)),
    this.#pack.element,
    button("Solve", () => this.#finish(), "button primary"),
    html("p", { id: "editor-keys", class: "note" }, KEYS_HELP),
    this.#spoken,
  );

  /** `storage` is for `History`. `onGame` is told the name of each game that is taken up. */
  constructor(storage, onGame) {
    this.#storage = storage;
    this.#onGame = onGame;
    const close = button(icon("close"), () => this.dialog.close(), "tool");
    close.setAttribute("aria-label", "Close");
    close.toggleAttribute("data-close");
    const title = html("h2", { id: "editor-title" }, "Enter a position");
    this.dialog = html(
      "dialog",
      { id: "editor", "aria-labelledby": "editor-title" },
      html("div", { class: "editor-head" }, title, this.#answers, close),
      this.#questions.element,
      this.#cards,
    );
    document.body.append(this.dialog);
    this.#board.element.setAttribute("aria-describedby", "editor-keys");
    this.dialog.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Opens on the cards last entered for that game or, if there are none, on the questions. */
  open({ game, position, onDone }) {
    this.#table = position;
    this.#onDone = onDone;
    this.#takeUp(game);
    this.dialog.showModal();
    this.#ask(drafts.isEmpty(this.#draft));
  }

  /** Shows what another tab has made of the draft. False if it has done nothing. */
  catchUp() {
    if (!(this.dialog.open && this.#history.catchUp())) return false;
    this.#show({ warning: CHANGED_ELSEWHERE });
    return true;
  }

  get #draft() {
    return this.#history.draft;
  }

  /** Each game has a draft of its own, so choosing another loses nothing. */
  #takeUp(game) {
    this.#history = new History(game, this.#storage);
    this.#onGame(game);
    this.#show();
  }

  /** Shows the questions, or else the cards. */
  #ask(isAsking, remarks) {
    this.#questions.element.hidden = !isAsking;
    this.#cards.hidden = isAsking;
    this.#answers.hidden = isAsking;
    this.#show(remarks);
    (isAsking ? this.#questions : this.#board).focus();
  }

  #startFrom(draft) {
    if (this.#edit(draft)) this.#ask(false);
  }

  #choose({ pile, row }) {
    const draft = this.#draft;
    this.#history.draft =
      row >= 0 ? drafts.moveCursor(draft, { pile, row }) : drafts.goToPile(draft, pile);
    this.#show();
  }

  #place(card) {
    if (card === this.#justPlaced) return;
    const draft = this.#draft;
    const next = drafts.placeCard(draft, card);
    const old = drafts.placeOf(draft, card);
    const name = capitalised(cardName(card));
    const leavesGap = old && drafts.cardAt(next, old) === null;
    const warning = leavesGap
      ? `${name} was already in ${pileName(draft, old.pile)}, which now has a gap.`
      : "";
    if (this.#edit(next, { warning, done: `${name} placed.` })) this.#justPlaced = card;
  }

  #erase() {
    const draft = this.#draft;
    const next = drafts.erase(draft);
    const pile = capitalised(pileName(draft, draft.cursor.pile));
    if (next === draft) return this.#show({ advice: `${pile} has no card to delete.` });
    if (drafts.withGapClosed(draft)) return this.#edit(next, { advice: "Closed the gap." });
    const advice = drafts.withGapClosed(next) ? "Fill the gap, or Delete again to close it." : "";
    this.#edit(next, { advice });
  }

  #insert() {
    const next = drafts.insertGap(this.#draft);
    if (next !== this.#draft) this.#edit(next, { advice: "Tap the card that was left out." });
    else this.#show({ advice: "First tap the card after the one that was left out." });
  }

  #clear() {
    if (drafts.isEmpty(this.#draft) || !this.#edit(drafts.cleared(this.#draft))) return;
    this.#ask(true, { warning: "The cards are cleared." });
  }

  /** Says which cards it takes out. False if it is not made, because the draft had changed. */
  #edit(draft, { warning = "", advice = "", done } = {}) {
    if (this.catchUp()) return false;
    const loss = lossBetween(this.#draft, draft);
    this.#history.edit(draft);
    const way = advice || warning || "Undo puts it back.";
    this.#show(loss ? { warning: `${loss} ${way}`, done } : { warning, advice, done });
    return true;
  }

  #undo() {
    if (this.catchUp() || !this.#history.canUndo) return;
    const before = this.#draft;
    this.#history.undo();
    this.#show({ advice: `Undone. ${lossBetween(before, this.#draft)}`.trim() });
  }

  #show({ warning = "", advice = "", done = "" } = {}) {
    const draft = this.#draft;
    const game = drafts.gameOf(draft);
    const alarm = [warning, this.#history.isSaved ? "" : UNSAVED].join(" ").trim();
    const { words, position } = outcomeOf(draft);
    const text = alarm || advice || (!position && instruction(draft)) || words;
    this.#justPlaced = null;
    this.#typedRank = null;
    if (this.#cards.hidden) {
      this.#questions.show(this.#history, { remark: alarm, canCopy: this.#canCopy });
      return;
    }
    const stage = draft.fresh ? "fresh deal" : "in play";
    const answers = `${game.title}, ${stage}, ${rulesName(draft.origin)}`;
    this.#answers.replaceChildren(icon("edit"), answers);
    this.#board.show(draft);
    this.#pack.show(draft);
    this.#showTools();
    this.#status.textContent = text;
    this.#status.classList.toggle("error", alarm !== "");
    this.#spoken.textContent = `${done} ${placeLabel(draft, draft.cursor)}. ${text}`;
  }

  /** Copying a table with hidden cards would give them away. */
  get #canCopy() {
    const { game, reserve, faceDown, isWon } = this.#table ?? {};
    return game?.name === this.#draft.game && !isWon && reserve.length + faceDown.length === 0;
  }

  #showTools() {
    const { undo, erase, insert, clear } = this.#tools;
    undo.setAttribute("aria-disabled", !this.#history.canUndo);
    erase.setAttribute("aria-disabled", drafts.erase(this.#draft) === this.#draft);
    insert.setAttribute("aria-disabled", !drafts.cardAt(this.#draft, this.#draft.cursor));
    clear.setAttribute("aria-disabled", drafts.isEmpty(this.#draft));
  }

  #finish() {
    if (this.catchUp()) return;
    if (!drafts.isAnswered(this.#draft)) {
      return this.#ask(true, { warning: "The verdict depends on these answers." });
    }
    const { position, realTable, words, advice = "" } = outcomeOf(this.#draft);
    if (!position) return this.#show({ warning: `${words} ${advice}`.trim() });
    this.dialog.close();
    this.#onDone(position, realTable);
  }

  #onKey(event) {
    if (this.#cards.hidden || event.altKey) return;
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #actionFor({ key, target, ctrlKey, metaKey, repeat }) {
    const letter = key.toUpperCase();
    const { erase, insert, next } = this.#tools;
    if (ctrlKey || metaKey) return letter === "Z" ? () => this.#undo() : null;
    if (key in ARROWS) return () => this.#step(target, ...ARROWS[key]);
    if (repeat && key !== "Backspace") return null;
    const rank = rankTyped(letter);
    if (rank) return () => this.#typeRank(rank);
    if (SUITS.includes(letter) && this.#typedRank)
      return () => this.#place(this.#typedRank + letter);
    const onBoard = this.#board.element.contains(target);
    const tools = { BACKSPACE: erase, DELETE: erase, I: insert, ENTER: onBoard && next };
    return tools[letter] ? () => tools[letter].click() : null;
  }

  #typeRank(rank) {
    this.#typedRank = rank;
    this.#status.textContent = askSuit(rank);
  }

  #step(target, across, down) {
    if (this.#pack.element.contains(target)) return this.#pack.step(across, down);
    const { pile, row } = this.#draft.cursor;
    this.#choose(across ? { pile: pile + across } : { pile, row: Math.max(0, row + down) });
    this.#board.focus();
  }
}
