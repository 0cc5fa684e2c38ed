// Chooses the game to put on the table. Each function gives an opening for `Session.open`.
import { gameNamed } from "../../library/simplesimon.js";
import { Game } from "../game/game.js";
import { queryFor, readQuery } from "../game/links.js";
import { isOnDeal, positionOf } from "../game/record.js";
import { allSaves, currentGameId, isUnfinished, latestIdOf, loadGame } from "../storage/saves.js";
import { chosenGame } from "../storage/settings.js";
import { explain } from "../ui/failures.js";
import { tell } from "../ui/notices.js";
import { boardDeal, numberedDeal, randomDeal } from "./deals.js";
import { resultFor } from "./scorekeeper.js";

const BEGUN = "You had begun this deal, so it goes on. Restart takes you back to the start.";
const PLAYED_ON = "You had played on from this position, and this is where you left off.";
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

/** An import can leave several games on one deal. */
function saveOn(deal) {
  const saves = allSaves().filter(isOnDeal(deal));
  return saves.find(isUnfinished) ?? saves[0];
}

function newGame(deal) {
  const game = new Game({ deal });
  // An earlier try, whose save has been dropped.
  const result = resultFor(game);
  if (!result || result.outcome === "won") return game;
  const { time = 0, helped = false, peeked = false } = result;
  return Object.assign(game, { elapsedBeforeRestart: time, helped, peeked });
}

/** A deal that came as a board or a number may turn out to be, say, the deal of the day. */
function rename(game, deal) {
  const isClearer = (VAGUENESS[deal.kind] ?? 0) < (VAGUENESS[game.deal.kind] ?? 0);
  if (!isClearer && (!deal.day || game.deal.day)) return;
  game.deal = { ...game.deal, ...deal };
  game.revise();
}

function fromTheStart(game) {
  if (!game.started) return;
  game.restart();
  game.revise();
}

/** The one game on a deal, however the deal was reached. With `asDealt` it starts over. */
export function gameOn(deal, { asDealt = false } = {}) {
  const game = savedGame(saveOn(deal)?.id) ?? newGame(deal);
  rename(game, deal);
  const isUnderWay = isUnfinished(game) && game.cursor > 0;
  if (isUnderWay && !asDealt) return resumed(game, deal);
  if (asDealt || !isUnfinished(game)) fromTheStart(game);
  const remark = resultFor(game)?.outcome === "won" ? WON_BEFORE : null;
  return { game, cause: "deal", remark, notice: isUnderWay ? { text: STARTED_OVER } : null };
}

/** Someone who asks for a board expects those very cards, and must not miss that they have moved. */
function resumed(game, deal) {
  if (deal.name !== null) return { game, cause: "resume", remark: BEGUN };
  const choices = { Restart: () => ({ ...gameOn(deal, { asDealt: true }), notice: null }) };
  return { game, cause: "resume", notice: { text: PLAYED_ON, choices } };
}

const isOver = ({ won, givenUp }) => won || givenUp;

/** Of that game's saves that are not over, the one played last. Else a new one. */
export async function latestGameOf(name, signal, rules) {
  const fits = (position) => position.game === name && position.rules === (rules ?? position.rules);
  const saves = allSaves().filter((save) => fits(save.deal.position) && !isOver(save));
  const latest = latestIdOf(name);
  const save = saves.find(({ id }) => id === latest) ?? saves[0];
  const game = savedGame(save?.id);
  if (game) return { game, cause: "resume" };
  return gameOn(await randomDeal(gameNamed(chosenGame(name), rules), signal));
}

/** A saved game knows its deal, so that a link to it needs no solver. */
export async function dealOfLink(link, signal) {
  if (link.position) return boardDeal(link);
  const isAsked = ({ name, faceUp, position, day }) =>
    name === link.name &&
    (!link.day || day === link.day) &&
    faceUp === link.faceUp &&
    gameNamed(position.game, position.rules) === gameNamed(link.game, link.rules);
  const save = allSaves().find(({ deal }) => isAsked(deal));
  return save ? { ...save.deal, position: positionOf(save) } : numberedDeal(link, signal);
}

/** Whether the player has "won" a deal or "given up" on it, and is not at it again. Else null. */
function endOf(deal) {
  const save = saveOn(deal);
  if (save && isUnfinished(save)) return null;
  const result = resultFor(save ?? new Game({ deal }));
  if (save?.won || result?.outcome === "won") return "won";
  return save?.givenUp || result ? "given up" : null;
}

async function gameOfAddress(current, signal) {
  // With no storage, a reload still finds its deal.
  const link = readQuery(location.search || (current ? "" : (history.state?.query ?? "")));
  if (!link) return null;
  if (!link.name && !link.position) {
    return latestGameOf(link.game, signal, link.rules === "standard" ? undefined : link.rules);
  }
  const deal = await dealOfLink(link, signal);
  const end = current && !isOver(current) && !isOnDeal(deal)(current) && endOf(deal);
  if (!end) return gameOn(deal);
  // Such a link is most likely a bookmark.
  const text = `That link is to a game that you have ${end}, so your current game goes on.`;
  const choices = { "Play it again": () => gameOn(deal) };
  return { game: current, cause: "resume", notice: { text, choices } };
}

/** Keeps the deal out of the address, so that a bookmark leads to the current game. */
export function clearAddress({ deal }) {
  const query = queryFor(deal);
  if (location.search || history.state?.query !== query) {
    history.replaceState({ query }, "", location.pathname);
  }
}

/** What the address asks for, or else the game played last, or else a new one. */
export async function firstGame(signal) {
  const current = savedGame(currentGameId());
  const linked = await gameOfAddress(current, signal).catch((error) => {
    tell(`That link cannot be played. ${explain(error)}`);
  });
  if (linked) return linked;
  if (current) return { game: current, cause: "resume" };
  return gameOn(await randomDeal(chosenGame(gameNamed().name), signal));
}
