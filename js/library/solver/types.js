// What the solver is asked, and what it answers.
/** @import { Position } from "../games/position.js" */
/** @import { Card, GameOptions, Move } from "../games/types.js" */

/**
 * "unknown" means that a budget ran out, never that the game is lost.
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 */

/** @typedef {"positions" | "time" | "memory"} Spent */

/** @typedef {"easy" | "medium" | "hard"} Difficulty */

/**
 * Where the solver's two files are, if not where the package would look.
 * @typedef {object} LoadOptions
 * @property {string | URL | BufferSource | WebAssembly.Module} [wasm] simplesimon.wasm.
 * @property {string | URL} [worker] built/worker.js.
 */

/**
 * @typedef {object} Budgets
 * @property {AbortSignal} [signal] An abort stops the work, and rejects with the signal's reason.
 * @property {number} [maxPositions] The most positions for a verdict: by default a billion.
 * @property {number} [timeout] In seconds. The default is none.
 * @property {number} [memoryMb] The default is 1024, and the most is 2047.
 */

/** @typedef {GameOptions & Budgets} Options */

/**
 * @typedef {object} Efforts
 * @property {boolean} [quick] The first win found, not shortened.
 * @property {boolean} [shortest] Goes on improving the win, and proves a `lower_bound`.
 * @property {boolean} [explain] Puts each move, or the loss, into a player's words. They give away
 *   no face-down card.
 */

/** @typedef {Options & Efforts} SolveOptions */

/**
 * `all` judges every legal move, and `explain` gives each move of the line its `why`. With `quick`
 * the wins are not shortened.
 * @typedef {Options & {all?: boolean, explain?: boolean, quick?: boolean}} HintOptions
 */

/**
 * @typedef {object} Result
 * @property {Verdict} verdict
 * @property {Move[]} moves Empty unless the verdict is "winnable".
 * @property {number} positions The search's work, which is the same on every machine.
 * @property {Spent} [spent] The budget that ran out, where the verdict is "unknown".
 * @property {number} [lower_bound] With `shortest`: no win has fewer moves.
 * @property {string} [reason] Why the game is lost. `quick` leaves it out, unless with `explain`.
 * @property {Card[]} [cards] The cards that `reason` is about.
 * @property {string} [winnable_under] "suits-may-stay", where the game is lost only because a
 *   finished suit must leave.
 */

/**
 * A legal move and the verdict after it. `length` is that of a win which begins with it.
 * @typedef {Move & {verdict: Verdict, length?: number}} Option
 */

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {Move | null} move Null unless there is a win still to play.
 * @property {string} reason What the move achieves, or why there is none.
 * @property {Move[]} line The whole win, which begins with `move`.
 * @property {number} [length] That of `line`, where the verdict is "winnable".
 * @property {Aim[]} [plan] The same `line`, told as a few aims.
 * @property {Card[]} [cards] In a lost game, the cards that `reason` is about.
 * @property {Spent} [spent] The budget that ran out, where the verdict is "unknown".
 * @property {string} [winnable_under] "suits-may-stay", where the game is lost only because a
 *   finished suit must leave.
 * @property {Option[]} [options] With `all`: every legal move, the shortest wins first.
 */

/**
 * In Scorpion: a hint does not peek, and a deal is one that following such hints wins.
 * @typedef {{fair?: boolean}} FairOptions
 */

/**
 * "winnable" needs no luck, and no luck would mend "unwinnable". Both are proved.
 * @typedef {"winnable" | "unwinnable" | "open"} FairVerdict
 */

/**
 * A function of what can be seen, and of `maxPositions`, which is 100,000 by default.
 * @typedef {object} FairHint
 * @property {true} fair
 * @property {FairVerdict} verdict
 * @property {Move | null} move Null if the game is won, or proved lost.
 * @property {string} reason
 * @property {number} chance That following these hints wins, from 0 to 1.
 * @property {Card[]} [cards] In a lost game, the cards that `reason` is about.
 * @property {(Move & {chance: number, mistake: boolean})[]} [options] With `all`: every legal move,
 *   the best first.
 */

/**
 * @typedef {object} JudgedMove
 * @property {Move} move
 * @property {number} chance Before the move.
 * @property {number} cost The chance that it gave away.
 * @property {number} luck What the cards that it showed gave, or took.
 * @property {boolean} mistake Whether it was clearly worse than `best`.
 * @property {Move | null} best
 * @property {string} why What a mistake used up, where that can be named.
 * @property {Card[]} cards Those that `why` is about.
 */

/**
 * `verdict` and `chance` are those after the last move.
 * @typedef {{verdict: FairVerdict, chance: number, moves: JudgedMove[]}} FairReview
 */

/**
 * @typedef {object} Grade
 * @property {Verdict} verdict
 * @property {number | null} forgiveness The share of careless openings that leave it winnable.
 * @property {Difficulty | null} difficulty Null unless the deal is winnable and every opening got
 *   its verdict.
 */

/**
 * `position`, after `movesBefore` moves, is the last one proved winnable. Then came `move`. All
 * three are null where there is no such position.
 * @typedef {object} TurningPoint
 * @property {number | null} movesBefore
 * @property {Position | null} position
 * @property {Move | null} move
 * @property {boolean} proved Whether the next position, or else the start, is proved lost. It may
 *   not be if a budget ran out.
 */

/** @typedef {{aim: string, moves: Move[]}} Aim A step of a plan, and the moves that reach it. */

/** @typedef {{moves: number, proved: boolean}} Par The shortest win found, and if none is shorter. */

/**
 * @typedef {object} Mistake
 * @property {number} number Of the move that lost the game, from 1.
 * @property {Move} move
 * @property {string} why
 * @property {Card[]} cards Those that `why` is about.
 * @property {Move} better A move that keeps the win.
 * @property {number} safe_moves How many of the `legal_moves` keep it.
 * @property {number} legal_moves
 */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict On the last position.
 * @property {Mistake[]} mistakes A lost game stays lost, so there is one at most.
 * @property {number} moves
 * @property {boolean} won
 * @property {string} [reason] For a game that was lost from its start.
 * @property {Par} [par] For a game that has been won.
 */

/**
 * A puzzle is a board too. Its `moves` meet the `goal`, and no fewer do. A trap has a `card`.
 * @typedef {NamedDeal & {kind: "empty-column" | "finish-suit" | "trap" | "win", goal: string,
 *   level: number, moves: Move[], card?: Card}} Puzzle
 */

/**
 * A deal is a board too, and its members but `position` are as in `deal --format json`.
 * @typedef {{name: string, position: Position} & ReturnType<Position["toJSON"]>} NamedDeal
 */

/** @typedef {NamedDeal & {difficulty: Difficulty | "winnable", moves: Move[]}} PackedDeal */

export {};
