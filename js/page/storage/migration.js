// Brings records of earlier versions up to date, as they are read.

export const VERSION = 2;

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

/** `{state, record}` for a stored value, where the state is "sound", "damaged" or "newer". */
export function upgraded(name, stored) {
  const { version, ...record } = stored ?? {};
  if (version === VERSION) return { state: "sound", record };
  if (version !== 1) return { state: version > VERSION ? "newer" : "damaged" };
  try {
    return { state: "sound", record: FROM_VERSION_1[name.split(".")[0]]?.(record) ?? record };
  } catch {
    return { state: "damaged" };
  }
}
