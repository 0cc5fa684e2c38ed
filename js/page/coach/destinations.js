import { takesOff } from "../base/suits.js";
import { analyse, knownVerdict } from "../engine/oracle.js";
import { announce } from "../ui/announcer.js";
import { withCaveat } from "./sayings.js";

const WORDS = { winnable: "keeps the win", unwinnable: "loses", unknown: "is undecided" };

/** Marks the destination of each move with the verdict on where it leads. */
export async function markDestinations(session, marks, moves, signal) {
  const { game } = session;
  const findings = [];
  for (const move of moves) {
    const isLost = knownVerdict(game, game.cursor) === "unwinnable";
    const { verdict } = isLost
      ? { verdict: "unwinnable" }
      : await analyse(game.position.replay(move.steps).position, { signal });
    if (verdict !== "unknown") session.noteHelp();
    marks.showVerdict(move, verdict);
    findings.push(`${takesOff(move) ? "Taking it off" : `Column ${move.to}`} ${WORDS[verdict]}.`);
  }
  announce(withCaveat(findings.join(" "), game));
}
