// Joins what two browsers have stored. Their counts of changes say nothing about each other, so
// games are compared by their moves.
import { passesThrough, pruned, spelled } from "./branches.js";
import { copyIdFor } from "./identity.js";
import { isOnDeal, movesPlayed } from "./record.js";
import { rankOf } from "./results.js";

const named = ({ turns }) =>
  turns
    .flat()
    .flatMap(({ shows }) => shows ?? [])
    .join(" ");

/** Whether a save has all the moves of another, on the table and to redo. */
const holdsAllOf = (save, other) =>
  passesThrough(spelled(save.turns), spelled(other.turns)) &&
  passesThrough(named(save), named(other)) &&
  movesPlayed(save) >= movesPlayed(other) &&
  (save.round === other.round || other.cursor === 0);

/** The further save, with what only the other knows. */
function joined(further, other) {
  const save = { ...other, ...further, deal: { ...other.deal, ...further.deal } };
  save.branches = pruned([...further.branches, ...other.branches], further.turns);
  if (further.round !== other.round) return save;
  for (const name of ["helped", "peeked", "hasWon"]) save[name] ||= other[name];
  return save;
}

/** As a change of the save that is `here`, so that open tabs take it up. */
function succeeding(here, changes) {
  const save = { ...here, ...changes, id: here.id, revision: here.revision };
  const isSame = JSON.stringify(save) === JSON.stringify(here);
  return isSame ? here : { ...save, revision: here.revision + 1 };
}

/**
 * What becomes of a save that comes in beside the `saves` here: the `save` to store, and its
 * `fate`. That is "new", "further" or "behind" than the one here, "same", or "beside" it.
 */
export function mergedSave(incoming, saves) {
  const onDeal = saves.filter(isOnDeal(incoming.deal));
  const holder = onDeal.find((here) => holdsAllOf(here, incoming));
  if (holder) {
    const fate = holdsAllOf(incoming, holder) ? "same" : "behind";
    return { fate, save: succeeding(holder, joined(holder, incoming)) };
  }
  const held = onDeal.find((here) => holdsAllOf(incoming, here));
  if (held) {
    const givenUp = incoming.givenUp && (held.givenUp || held.turns.length === 0);
    return { fate: "further", save: succeeding(held, { ...joined(incoming, held), givenUp }) };
  }
  const isTaken = (id) => saves.some((here) => here.id === id);
  let { id } = incoming;
  while (isTaken(id)) id = copyIdFor(id);
  return onDeal.length > 0
    ? { fate: "beside", save: { ...incoming, id, imported: true } }
    : { fate: "new", save: { ...incoming, id } };
}

const merits = (result) => {
  const { outcome, helped, peeked, autoPlayed, time } = result;
  const ofWin = outcome === "won" ? [!helped, !autoPlayed, !peeked, -time] : [];
  return [rankOf(result), ...ofWin];
};

/** A win beats any other result. Of two wins, the one with less help, and then the quicker. */
export function isBetter(result, other) {
  const others = merits(other);
  const gaps = merits(result).map((merit, index) => merit - others[index]);
  return gaps.find((gap) => gap !== 0) > 0;
}

/** The better of two results of one deal. If either knows it as a day's deal, it stays one. */
export function mergedResult(incoming, here) {
  if (!here) return incoming;
  const [better, worse] = isBetter(incoming, here) ? [incoming, here] : [here, incoming];
  // What one win says of itself is not true of another.
  const both =
    better.endedAt === worse.endedAt && better.outcome === worse.outcome
      ? { ...worse, ...better }
      : better;
  const daily = [here, incoming].find((result) => result.day);
  return daily ? { ...both, kind: daily.kind, day: daily.day } : both;
}
