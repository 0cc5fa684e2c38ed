// Play that was taken back and replaced. A branch is `{moves}`: its single moves from the deal on,
// as text. Split at its spaces, that is what `Position.replay` takes.

const MOST = 50;

const moveText = ({ card, from, to, reserve }) => (reserve ? "reserve" : `${card}:${from}>${to}`);

export const spelled = (turns) => turns.flat().map(moveText).join(" ");

/** Whether one spelled line of play begins with all of another. */
export const passesThrough = (line, start) => start === "" || `${line} `.startsWith(`${start} `);

/** The latest branches that neither the game's own `turns` nor another branch makes needless. */
export function pruned(branches, turns) {
  if (branches.length === 0) return branches;
  const line = spelled(turns);
  const isNeeded = ({ moves }, index) =>
    !passesThrough(line, moves) &&
    !branches.some((other, place) =>
      other.moves === moves ? place < index : passesThrough(other.moves, moves),
    );
  return branches.filter(isNeeded).slice(-MOST);
}
