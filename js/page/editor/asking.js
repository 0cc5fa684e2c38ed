// The questions of a real table: which cards a move has shown, and which card the page has wrong.
import { DECK, SUITS } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { takesOff } from "../base/suits.js";
import { capitalised, cardName, counted, moveName, suitName } from "../base/words.js";
import { note, row } from "../dialogs/fields.js";
import { corrected, layOut, prepare } from "../game/real-table.js";
import { announce } from "../ui/announcer.js";
import { say } from "../ui/message.js";
import { askSuit, cardKey, rankTyped } from "./pack.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const the = (card) => `the ${cardName(card)}`;

/** The move may be the coach's, so the player is told what to do with the real cards. */
function instruction(position, move) {
  if (move.reserve) return "Deal the reserve.";
  if (takesOff(move)) return `Take the ${suitName(move.card)} off.`;
  return `Move the ${moveName(position, move).replace(/ to (?!empty)/, " to the ")}.`;
}

export class Asking {
  #session;
  #view;
  #title = html("h2", { id: "asking-title", tabindex: -1 });
  #note = note("", { id: "asking-note" });
  #keys = html("div", { class: "asking-keys", role: "group", "aria-label": "Cards" });
  #status = note("", { role: "status" });
  #actions = row();
  #dialog = html(
    "dialog",
    { id: "asking", "aria-labelledby": "asking-title", "aria-describedby": "asking-note" },
    ...[this.#note, this.#title, this.#keys, this.#status, this.#actions],
  );
  #typedRank = null;
  /** What Escape does. */
  #giveUp = null;

  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    document.body.append(this.#dialog);
    session.onChange(() => this.#close());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#giveUp?.());
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Asks for the cards that a move shows or, given none, for one to correct. */
  open(signal, move) {
    // The table may have changed while this was fetched.
    if (signal.aborted || document.querySelector("dialog[open]")) return;
    this.#giveUp = () => {
      this.#view.showGame();
      if (move) announce("The move was not played.");
    };
    if (move) this.#askShown(move, []);
    else this.#askWrong();
  }

  #close() {
    this.#giveUp = null;
    this.#dialog.close();
  }

  #askShown(move, shows) {
    const { game } = this.#session;
    const view = game.position.view();
    const [column] = view.asks(move, shows);
    if (!column) {
      this.#close();
      const steps = prepare(game, move, shows);
      this.#land(move, "still");
      return this.#session.playKnown(steps);
    }
    const isDealt = move.reserve && shows.length < view.reserve.length;
    const latest = shows.length > 0 && `${capitalised(cardName(shows.at(-1)))}: noted.`;
    this.#land(move, "glide");
    this.#show({
      remark: latest || instruction(game.position, move),
      question: `Which card ${isDealt ? "was dealt to" : "turned up in"} column ${column}?`,
      cards: view.unseen,
      taken: shows,
      onCard: (card) => this.#askShown(move, [...shows, card]),
      actions: {
        "It is not here": () => this.#askMissing(move),
        ...(latest && { Back: () => this.#askShown(move, shows.slice(0, -1)) }),
      },
    });
  }

  /** Shows the moved cards where they land, and what they uncover still face down. */
  #land(move, motion) {
    const { position } = this.#session.game;
    const columns = move.reserve ? position.columns : position.landedColumns(move);
    this.#view.table.show({ ...position, columns }, motion);
  }

  /** A card that the page has in sight has appeared, so the one in its place is wrong. */
  #askMissing(move) {
    this.#show({
      remark: "Then the page has it face up already, in place of another card.",
      question: "Which card appeared?",
      cards: this.#inSight,
      onCard: (card) => this.#askRight(card, move),
      actions: { Back: () => this.#askShown(move, []) },
    });
  }

  #askWrong() {
    this.#show({
      remark: "Compare the page with your cards.",
      question: "Which card on the page is wrong?",
      cards: this.#inSight,
      onCard: (card) => this.#askRight(card),
    });
  }

  /** The `move`, if any, is waiting for its cards. */
  #askRight(wrong, move) {
    const { position } = this.#session.game;
    const column = position.columns[position.columnOf(wrong) - 1];
    const under = column[column.indexOf(wrong) - 1];
    const place = under && !position.faceDown.includes(under) ? `, on ${the(under)}` : "";
    this.#view.showGame();
    this.#show({
      remark: `The page has ${the(wrong)} in column ${position.columnOf(wrong)}${place}.`,
      question: "Which card really lies there?",
      cards: [...position.columns.flat(), ...position.reserve],
      taken: [wrong],
      onCard: (card) => this.#correct(wrong, card, move),
      actions: { Back: () => (move ? this.#askMissing(move) : this.#askWrong()) },
    });
  }

  #correct(wrong, right, move) {
    const session = this.#session;
    const { game } = session;
    const play = corrected(game, wrong, right);
    if (!play) return this.#say("That would finish a suit. Enter the position anew.");
    const swaps = this.#inSight.includes(right);
    const done = swaps
      ? `${capitalised(the(wrong))} and ${the(right)} have changed places.`
      : `${capitalised(the(wrong))} is now ${the(right)}.`;
    const lost = game.turns.length - play.moves.length;
    const apply = () => {
      const isWhole = play.moves.length >= game.cursor;
      this.#close();
      layOut(game, play);
      session.goTo(Math.min(game.cursor, play.moves.length), "correct");
      const actions = { "Correct a card": () => this.open(session.signal) };
      say(move && isWhole ? `${done} Now make your move again.` : done, { actions });
    };
    if (lost === 0) return apply();
    const first = play.moves.length + 1;
    this.#show({
      remark: `With ${the(right)} there, move ${first} no longer fits.`,
      question: `Correct the card, and drop ${lost > 1 ? `the ${counted(lost, "move")} from there on` : "that move"}?`,
      actions: { Correct: apply, Back: () => this.#askRight(wrong, move) },
    });
  }

  get #inSight() {
    const { columns, faceDown } = this.#session.game.position;
    return columns.flat().filter((card) => !faceDown.includes(card));
  }

  /** The keys of `taken` cards keep their places, so that a double tap names no second card. */
  #show({ remark, question, cards = [], taken = [], onCard, actions }) {
    const keyOf = (card) => {
      const key = cardKey(card, onCard);
      key.disabled = taken.includes(card);
      key.classList.toggle("placed", key.disabled);
      return key;
    };
    const ofSuit = (suit) => DECK.filter((card) => card[1] === suit && cards.includes(card));
    const buttons = Object.entries({ ...actions, Cancel: () => this.#dialog.close() });
    this.#note.textContent = remark;
    this.#title.textContent = question;
    this.#keys.replaceChildren(...SUITS.map((suit) => html("div", {}, ...ofSuit(suit).map(keyOf))));
    this.#keys.hidden = cards.length === 0;
    this.#actions.replaceChildren(...buttons.map(([label, action]) => button(label, action)));
    this.#say("");
    if (!this.#dialog.open) this.#dialog.showModal();
    // No key has the focus, so an Enter too many names no card. It is set anew to be read out.
    this.#title.blur();
    this.#title.focus();
  }

  #say(text, typedRank = null) {
    this.#status.textContent = text;
    this.#typedRank = typedRank;
  }

  #onKey(event) {
    // The letter that closes this dialog must not go on to be a shortcut.
    event.stopPropagation();
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const keys = [...this.#keys.querySelectorAll(".key:enabled")];
    const letter = key.toUpperCase();
    const rank = rankTyped(letter);
    if (altKey || ctrlKey || metaKey) return;
    if (key in STEPS) keys[Math.max(0, keys.indexOf(target) + STEPS[key])]?.focus();
    else if (repeat && key !== "Tab") event.preventDefault();
    else if (rank && keys.length > 0) this.#say(askSuit(rank), rank);
    else if (SUITS.includes(letter) && this.#typedRank) {
      const card = this.#typedRank + letter;
      this.#say(`It cannot be ${the(card)}.`);
      keys.find(({ dataset }) => dataset.key === card)?.click();
    } else return;
    event.preventDefault();
  }
}
