// The values that the rules are about.

/**
 * A rank and a suit, such as "TH". The library also reads "10h" and "10♥".
 * @typedef {string} Card
 */

/**
 * Buried card first.
 * @typedef {readonly Card[]} Column
 */

/**
 * Where the cards lie.
 * @typedef {object} Table
 * @property {readonly Column[]} columns
 * @property {Column} reserve The cards still to be dealt, in dealing order.
 * @property {Column} faceDown Those cards of the columns that are hidden.
 */

/**
 * A position, or a list of its columns, or an object of `simplesimon deal --format json`. "<JD>"
 * lies face down. In Scorpion an eighth list is the reserve.
 * @typedef {readonly Column[] | BoardObject} Board
 */

/**
 * @typedef {object} BoardObject
 * @property {readonly Column[]} columns
 * @property {Column} [reserve]
 * @property {Column} [faceDown]
 * @property {Column} [face_down] The same, as JSON has it.
 * @property {string | Game} [game]
 * @property {string} [rules]
 */

/**
 * `card` moves with all that lies on it. Columns count from 1, and `to` is 0 where a finished
 * suit is taken off.
 * @typedef {{card: Card, from: number, to: number, reserve?: undefined, why?: string}} CardMove
 */

/** @typedef {{reserve: true, card?: undefined, from?: undefined, to?: undefined, why?: string}} ReserveMove */

/**
 * With the option `explain`, `why` says what the move achieves.
 * @typedef {CardMove | ReserveMove} Move
 */

/**
 * A single move that has been played, with the suits that left the table.
 * @typedef {Move & {clears: string[]}} Step
 */

/**
 * What a player asks for. Without `to`, the card goes to its best place.
 * @typedef {{card?: Card, from?: number, to?: number | null, reserve?: true}} Wish
 */

/**
 * A move or a supermove, with the single moves that make it.
 * @typedef {Move & {supermove: boolean, readonly steps: Step[]}} Choice
 */

/**
 * @typedef {object} Choices
 * @property {Choice[]} moves Each card's best place comes before its others.
 * @property {Card[]} free The cards that one move could carry, if they had a place.
 * @property {Card[]} liftable The same for a supermove.
 * @property {Step[] | null} finish The moves that win, if only tidying up is left.
 */

/**
 * A game, whatever its rules.
 * @typedef {object} Family
 * @property {string} name As in the option `game`.
 * @property {string} title
 * @property {number} width How many columns there are.
 * @property {number} reserveSize
 * @property {boolean} hidesCards Whether a card can lie face down.
 * @property {boolean} hasSupermoves
 * @property {readonly string[]} switches Those that it offers.
 * @property {Readonly<Record<string, string>>} programs Each is short for a switch.
 * @property {{heights: number[], faceDown: number[]}} fresh The columns of a new deal.
 * @property {(column: Column, card: Card) => boolean} accepts
 * @property {(column: Column, card: Card) => string} whyNot Where it does not accept the card.
 * @property {(column: Column, faceDown: Column) => number} freeLength How many of the last cards
 *   can leave in one move.
 * @property {(column: Column) => boolean} gainsByWaiting Whether tidying up takes the last run to
 *   an empty column.
 * @property {string} whereItFits What is lacking when a card has nowhere to go.
 */

/**
 * @typedef {object} Rules
 * @property {string} rules "standard", or the switches that are on, joined by commas.
 * @property {boolean} suitsLeave A finished suit leaves by itself.
 * @property {boolean} suitsMayStay It stays until a move takes it off.
 * @property {boolean} suitsStay It never leaves.
 * @property {boolean} hasLateReserve The reserve waits until no other move is left.
 */

/**
 * A game with its rules. Equal games are one object, and code asks it rather than compare names.
 * @typedef {Family & Rules} Game
 */

/**
 * @typedef {object} GameOptions
 * @property {string | Game} [game] "simple-simon" or "scorpion". A board may name its own.
 * @property {string} [rules] "standard", a program such as "kpat", or switches joined by commas. The
 *   default is the board's own, or else "standard".
 */

export {};
