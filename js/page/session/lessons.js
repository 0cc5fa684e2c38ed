// Keeps what a game has to teach: its summary, and its mistakes, which come back on later days.
import { Position } from "../../library/simplesimon.js";
import { daysAfter, today } from "../base/days.js";
import { hidesCards } from "../game/hidden-cards.js";
import { digest, keyOf } from "../game/identity.js";
import { isPosition, storedPosition, unlessRefused } from "../game/record.js";
import { dropProgress, noteProgress, progressIn, progressNames } from "../storage/progress.js";
import { storeResults } from "../storage/results.js";
import { resultFor } from "./scorekeeper.js";

const MISTAKES = "mistake.";
const MISTAKES_KEPT = 100;
/** The days until a mistake comes back, by how often in a row it has been put right. */
const WAITS = [1, 7];

/** Adds the count of `mistakes` and any `par` to a game's result, unless that is of an earlier win. */
export function noteSummary(game, { mistakes, par }) {
  const result = resultFor(game);
  if (!result || (result.outcome === "won") !== game.won) return;
  if (game.won && result.time !== game.totalTime) return;
  storeResults([{ ...result, mistakes, ...(par && { par }) }], () => false);
}

const records = () => progressNames(MISTAKES).map((name) => ({ ...progressIn(name), name }));

/** A mistake that is done with has no `due` day. It is kept, so that a review does not renew it. */
function schedule(name, righted, members) {
  const due = righted < WAITS.length ? daysAfter(today(), WAITS[righted]) : null;
  noteProgress(name, { ...members, righted, due });
}

/** A move made without seeing all cards may have been bad luck, and is not kept. */
export function keepMistake({ deal }, { position, better }) {
  const name = MISTAKES + digest(`${position.rules} ${keyOf(position)}`);
  if (hidesCards(position, deal) || progressIn(name).position) return;
  const { card, from, to, reserve } = better;
  schedule(name, 0, { position: storedPosition(position), better: { card, from, to, reserve } });
  const byWorth = records().sort((a, b) => !a.due - !b.due || b.changedAt - a.changedAt);
  for (const old of byWorth.slice(MISTAKES_KEPT)) dropProgress(old.name);
}

/** Those in the game with that name that are to come back, the soonest first. */
export const mistakesIn = (game) =>
  records()
    .filter(({ due }) => typeof due === "string")
    .filter(({ position }) => position?.game === game && isPosition(position))
    .map((record) => ({ ...record, position: new Position(record.position) }))
    .filter(({ position, better }) => unlessRefused(() => position.play(better)))
    .sort((a, b) => a.due.localeCompare(b.due));

/** Putting a mistake right before its day does not show that it is remembered. */
export function noteRetry({ name, due, righted }, isRight) {
  if (!isRight) schedule(name, 0);
  else if (due <= today()) schedule(name, righted + 1);
}
