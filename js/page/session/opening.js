// Chooses the game to put on the table. Each function gives `{game, cause, remark}` for the session.
import { gameNamed, Position } from "../../library/simplesimon.js";
import { Game } from "../game/game.js";
import { readQuery } from "../game/links.js";
import { allSaves, currentGameId, isUnfinished, latestIdOf, loadGame } from "../storage/saves.js";
import { explain } from "../ui/failures.js";
import { tell } from "../ui/notices.js";
import { boardDeal, numberedDeal, randomDeal } from "./deals.js";
import { resultFor } from "./scorekeeper.js";

const BEGUN = "You had begun this deal, so it goes on. Restart takes you back to the start.";
const WON_BEFORE = "You have won this deal before. You can play it again, but it counts once.";
const STARTED_OVER = "You had begun this game. Redo has your moves, until you play another.";
const VAGUENESS = { board: 2, any: 1 };

/** Tells of a save that cannot be used, and goes on without it. */
function savedGame(id) {
  try {
    return id ? loadGame(id) : null;
  } catch (error) {
    tell(explain(error));
    return null;
  }
}

/** Of a game or its save. */
const startsAs = (position) => (game) => position.equals(new Position(game.deal.position));

/** Version 1 could save several games on one deal. */
const likeliest = (saves) => saves.find(isUnfinished) ?? saves[0];

function newGame(deal) {
  const game = new Game({ deal });
  // An earlier try, whose save has been dropped.
  const result = resultFor(game);
  if (result?.outcome !== "won") game.elapsedBeforeRestart = result?.time ?? 0;
  game.helped = result?.helped ?? false;
  return game;
}

/** A deal that came as a board or a number may turn out to be, say, the deal of the day. */
function rename(game, deal) {
  if ((VAGUENESS[deal.kind] ?? 0) >= (VAGUENESS[game.deal.kind] ?? 0)) return;
  game.deal = deal;
  game.revise();
}

function fromTheStart(game) {
  if (!game.started) return;
  game.restart();
  game.revise();
}

/** The one game on a deal, however the deal was reached. With `asDealt` it starts over. */
export function gameOn(deal, { asDealt = false } = {}) {
  const save = likeliest(allSaves().filter(startsAs(deal.position)));
  const game = savedGame(save?.id) ?? newGame(deal);
  rename(game, deal);
  if (asDealt && isUnfinished(game) && game.cursor > 0) tell(STARTED_OVER);
  if (asDealt || !isUnfinished(game)) fromTheStart(game);
  if (game.cursor > 0) return { game, cause: "resume", remark: BEGUN };
  return { game, cause: "deal", remark: resultFor(game)?.outcome === "won" ? WON_BEFORE : null };
}

/** Of that game's saves that are not over, the one played last. Else a new one. */
export async function latestGameOf(name, signal) {
  const saves = allSaves().filter(
    ({ deal, won, givenUp }) => deal.position.game === name && !won && !givenUp,
  );
  const latest = latestIdOf(name);
  const save = saves.find(({ id }) => id === latest) ?? saves[0];
  const game = savedGame(save?.id);
  return game ? { game, cause: "resume" } : gameOn(await randomDeal(name, signal));
}

/** A saved game knows its deal, so that a link to it needs no solver. */
async function dealOfLink(link, signal) {
  if (link.position) return boardDeal(link);
  const isAsked = ({ name, faceUp, position }) =>
    name === link.name && faceUp === link.faceUp && position.game === link.game;
  const saved = allSaves().find(({ deal }) => isAsked(deal))?.deal;
  return saved ? { ...saved, position: new Position(saved.position) } : numberedDeal(link, signal);
}

export const linkedGame = async (link, signal) => gameOn(await dealOfLink(link, signal));

async function gameOfAddress(current, signal) {
  const link = readQuery(location.search);
  if (!link) return null;
  if (!link.name && !link.position) return latestGameOf(link.game, signal);
  const deal = await dealOfLink(link, signal);
  // A reload shows the table as it was, even when it is won.
  if (current && startsAs(deal.position)(current)) return { game: current, cause: "resume" };
  return gameOn(deal);
}

/** What the address asks for, or else the game played last, or else a new one. */
export async function firstGame(signal) {
  const current = savedGame(currentGameId());
  const linked = await gameOfAddress(current, signal).catch((error) => {
    tell(`That link cannot be played. ${explain(error)}`);
  });
  if (linked) return linked;
  if (current) return { game: current, cause: "resume" };
  return gameOn(await randomDeal(gameNamed().name, signal));
}
