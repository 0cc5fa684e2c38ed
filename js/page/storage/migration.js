// Brings records of earlier versions up to date, as they are read.

export const VERSION = 3;

// Version 1 knew one game, and wrote a position as its columns.
const GAME = "simple-simon";
const positionFrom = (columns) => ({ game: GAME, columns, reserve: [], faceDown: [] });

const FROM_VERSION_1 = {
  game: ({ deal: { columns, ...deal }, hints, savedAt, ...rest }) => ({
    ...rest,
    revision: rest.turns.length,
    changedAt: savedAt,
    deal: { ...deal, faceUp: false, position: positionFrom(columns) },
    givenUp: false,
    hints: hints.map((line) => ({ position: positionFrom(line.columns), moves: line.moves })),
  }),
  result: ({ columns, ...rest }) => ({
    ...rest,
    game: GAME,
    ...(columns && { position: positionFrom(columns) }),
  }),
  settings: ({ difficulty, ...rest }) => ({ ...rest, [`difficulty.${GAME}`]: difficulty }),
};

// Version 2 knew one set of rules, and its coach always saw the hidden cards.
const ruled = (holder) => ({ ...holder, position: { ...holder.position, rules: "standard" } });

const FROM_VERSION_2 = {
  game: (save) => ({
    ...save,
    deal: ruled(save.deal),
    hints: save.hints.map(ruled),
    branches: [],
    round: 0,
    hasWon: save.won,
    peeked: save.helped && save.deal.position.faceDown.length > 0,
    autoPlayed: false,
  }),
  result: (result) => ({ ...(result.position ? ruled(result) : result), rules: "standard" }),
};

const STEPS = [FROM_VERSION_1, FROM_VERSION_2];

/** `{state, record}` for a stored value, where the state is "sound", "damaged" or "newer". */
export function upgraded(name, stored) {
  const { version, ...record } = stored ?? {};
  if (version > VERSION) return { state: "newer" };
  if (!(Number.isInteger(version) && version >= 1)) return { state: "damaged" };
  const [kind] = name.split(".");
  try {
    const upgrade = (older, step) => step[kind]?.(older) ?? older;
    return { state: "sound", record: STEPS.slice(version - 1).reduce(upgrade, record) };
  } catch {
    return { state: "damaged" };
  }
}
