/**
 * The win that a game's hints are following, as `{position, steps}`. It is saved with the game, so
 * that hints need no thought while the player keeps to it, and a reload changes none.
 */
export class HintLines {
  #rests;

  /** A save of version 1.1 has up to five lines, of which the earliest that fits is followed. */
  constructor(lines) {
    this.#keep(lines);
  }

  /** The steps from a position on a line to the win, or undefined. */
  from(position) {
    return this.#rests.get(`${position}`);
  }

  /** Takes up a line, unless the position is on one already. True if it did. */
  follow(position, steps) {
    if (this.from(position)) return false;
    this.#keep([{ position, steps }]);
    return true;
  }

  #keep(lines) {
    this.lines = lines;
    const rests = lines.map(({ position, steps }) => {
      const { positions } = position.replay(steps);
      return steps.map((_, index) => [`${positions[index]}`, steps.slice(index)]);
    });
    this.#rests = new Map(rests.reverse().flat());
  }
}
