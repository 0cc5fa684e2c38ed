// A game's draft and those before it. They are stored after each edit, and all tabs share them, so
// that Undo outlasts the editor and no tab writes over what it has not shown.
import { DECK, gameNamed, InputError } from "../../library/simplesimon.js";
import { answered, emptyDraft, isEmpty, placed, tidied } from "./draft.js";

const EDITS_KEPT = 150;

const isList = (list, test, length = list?.length) =>
  Array.isArray(list) && list.length === length && list.every(test);
const isCount = (count) => Number.isInteger(count) && count >= 0 && count <= DECK.length;
const isPile = (cards) => isList(cards, (card) => card === null || DECK.includes(card));

function areRulesOf(game, rules) {
  try {
    return gameNamed(game, rules).rules === rules;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A stored draft of that game, or null if it is damaged. */
function restored(game, stored) {
  const unknown = stored?.unknown === true && gameNamed(game).hidesCards;
  const empty = emptyDraft(game, unknown);
  const { rules, origin = null, fresh, dealt = null, piles, faceDown, cursor } = stored ?? {};
  const areCounts = (counts) =>
    isList(counts, (count) => count === null || isCount(count), empty.faceDown.fresh.length);
  const isSound =
    areRulesOf(game, rules) &&
    isList(piles, isPile, empty.piles.length) &&
    new Set(placed(stored)).size === placed(stored).length &&
    [faceDown?.fresh, faceDown?.begun].every(areCounts) &&
    [cursor?.pile, cursor?.row].every(isCount);
  if (!isSound) return null;
  const answers = { rules, origin, fresh: fresh === true, unknown, dealt };
  return tidied({ game, ...answers, piles, faceDown, cursor });
}

/** Until version 1.2 one record held the drafts, which had no rules and one list of counts. */
function fromOneRecord(game, record) {
  const old = record?.drafts?.[game];
  if (!Array.isArray(old?.faceDown)) return null;
  const empty = emptyDraft(game, false);
  // Nobody was asked for the face-down cards of a game in play, so none marked is no answer.
  const isSaid = old.fresh || old.faceDown.some(Boolean);
  const { faceDown } = answered(empty, { fresh: old.fresh, counts: isSaid ? old.faceDown : null });
  return restored(game, { ...empty, ...old, faceDown });
}

export class History {
  #storage;
  #game;
  #revision = null;
  #earlier = [];
  /** To set it is no edit: that is for moving the cursor. */
  draft;
  isSaved = true;

  /** `storage` can `load(name)`, and `save(name, record)`, which gives false if it fails. */
  constructor(game, storage) {
    this.#game = game;
    this.#storage = storage;
    this.draft = fromOneRecord(game, storage.load("editor")) ?? emptyDraft(game);
    this.catchUp();
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** The latest of the earlier drafts that has cards, if any has. */
  get lastWithCards() {
    return this.#earlier.findLast((draft) => !isEmpty(draft));
  }

  /** Takes over what has been stored elsewhere. False if there is nothing new. */
  catchUp() {
    const { revision, draft, earlier } = this.#storage.load(`editor.${this.#game}`) ?? {};
    const stored = revision !== this.#revision && restored(this.#game, draft);
    if (!stored) return false;
    this.#revision = revision;
    this.draft = stored;
    this.#earlier = [earlier].flat().flatMap((each) => restored(this.#game, each) ?? []);
    return true;
  }

  edit(draft) {
    this.#earlier = [...this.#earlier, this.draft].slice(-EDITS_KEPT);
    this.#save(draft);
  }

  undo() {
    this.#save(this.#earlier.pop());
  }

  #save(draft) {
    this.draft = draft;
    this.#revision = (Number(this.#revision) || 0) + 1;
    const record = { revision: this.#revision, draft, earlier: this.#earlier };
    this.isSaved = this.#storage.save(`editor.${this.#game}`, record);
  }
}
