import { analyse, knownVerdict } from "../engine/oracle.js";
import { announce } from "../ui/announcer.js";
import { withCaveat } from "./sayings.js";

const WORDS = { winnable: "keeps the win", unwinnable: "loses", unknown: "is undecided" };

/** Marks the destination of each move with the verdict on where it leads. */
export async function markDestinations(session, marks, moves, signal) {
  const { game } = session;
  const findings = [];
  for (const { to, steps } of moves) {
    const isLost = knownVerdict(game, game.cursor) === "unwinnable";
    const { verdict } = isLost
      ? { verdict: "unwinnable" }
      : await analyse(game.position.replay(steps).position, { signal });
    if (verdict !== "unknown") session.noteHelp();
    marks.showVerdict(to, verdict);
    findings.push(`Column ${to} ${WORDS[verdict]}.`);
  }
  announce(withCaveat(findings.join(" "), game));
}
