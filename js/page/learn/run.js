// The run of puzzles, whose level follows the player.

export const TOP_LEVEL = 5;

const within = (value, least, most) =>
  Number.isInteger(value) ? Math.min(most, Math.max(least, value)) : least;

/** A stored record as a run: its `level`, the `streak` at that level, and how many were `solved`. */
export const runOf = ({ level, streak, solved }) => ({
  level: within(level, 1, TOP_LEVEL),
  streak: within(streak, 0, 1),
  solved: within(solved, 0, Infinity),
});

/** Up after two in a row and down after a miss, it settles where seven tries in ten succeed. */
export function runAfter({ level, streak, solved }, isRight) {
  if (!isRight) return runOf({ level: level - 1, streak: 0, solved });
  return runOf({ level: level + streak, streak: 1 - streak, solved: solved + 1 });
}

/** Holds a puzzle ready for each game and level that has been asked for. */
export class Stock {
  #make;
  #ready = new Map();

  /** `make(game, level)` gives the promise of a new puzzle. */
  constructor(make) {
    this.#make = make;
  }

  prepare(game, level) {
    const key = `${game} ${level}`;
    if (!this.#ready.has(key)) {
      const making = this.#make(game, level);
      making.catch(() => this.#ready.delete(key));
      this.#ready.set(key, making);
    }
    return this.#ready.get(key);
  }

  take(game, level) {
    const puzzle = this.prepare(game, level);
    this.#ready.delete(`${game} ${level}`);
    return puzzle;
  }
}
