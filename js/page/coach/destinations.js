import { takesOff } from "../base/suits.js";
import { isNearly, weigh } from "../engine/fair.js";
import { analyse, knownVerdict } from "../engine/oracle.js";
import { playsFair } from "../game/hidden-cards.js";
import { announce } from "../ui/announcer.js";
import { withCaveat } from "./sayings.js";

const PROVED = { winnable: "keeps the win", unwinnable: "loses", unknown: "is undecided" };
const RANKED = { winnable: "is among the best", unwinnable: "is poor", unknown: "may be worse" };

async function proved(game, move, thinking) {
  if (knownVerdict(game, game.cursor) === "unwinnable") return "unwinnable";
  return (await analyse(game.position.replay(move.steps).position, thinking)).verdict;
}

/** Ranks a move among the others, by what can be seen, and gives the verdict with that mark. */
async function ranked(game, { card, to }, thinking) {
  const best = await weigh(game.position.view(), thinking, { all: true });
  const option = best.options.find((each) => each.card === card && each.to === to);
  if (!best.move || option.mistake) return "unwinnable";
  const isBest = option === best.options[0];
  return isBest || isNearly(option.chance, best.chance) ? "winnable" : "unknown";
}

/** Marks the destination of each move as good, bad or undecided. */
export async function markDestinations(session, marks, moves, thinking) {
  thinking.signal.throwIfAborted();
  const { game } = session;
  const isFair = playsFair(game, thinking);
  const [judge, words] = isFair ? [ranked, RANKED] : [proved, PROVED];
  const findings = [];
  for (const move of moves) {
    const verdict = await judge(game, move, thinking);
    thinking.signal.throwIfAborted();
    if (isFair) session.noteHelp({ peeked: false });
    else if (verdict !== "unknown") session.noteHelp();
    marks.showVerdict(move, verdict);
    findings.push(`${takesOff(move) ? "Taking it off" : `Column ${move.to}`} ${words[verdict]}.`);
  }
  announce(isFair ? findings.join(" ") : withCaveat(findings.join(" "), game));
}
