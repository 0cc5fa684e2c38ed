// What to do with a text or a file. It is fetched, with the reader, only when there is one.
import { dealTitle } from "../base/words.js";
import { boardDeal } from "../session/deals.js";
import { dealOfLink, gameOn } from "../session/opening.js";
import { sentence } from "../ui/failures.js";
import { readingsOf } from "./readings.js";

export { boardTextIn, isExport } from "./files.js";

const MOST_LINKS = 4;

function questionFor({ links, boards, doubt }) {
  if (links.length > 0) {
    if (boards.length > 0) return "This text has a board and a link. Which do you want?";
    return links.length > 1 ? "Which link do you want?" : "Play the link in this text?";
  }
  if (boards.length > 1) return "Which is your board?";
  const { title } = boards[0].position.game;
  return `Is this your board of ${title}${doubt ? " all the same" : ""}?`;
}

async function linkOffer(link, signal) {
  const deal = await dealOfLink(link, signal);
  return { label: `Play the link: ${link.name ? dealTitle(deal) : "a position"}`, deal };
}

/** The game of a text that has just one link. Or else a `question`, and `offers` to preview. */
export async function openingOfText(text, gameName, signal) {
  const readings = readingsOf(text, gameName);
  const { boards, doubt } = readings;
  const links = await Promise.all(
    readings.links.slice(0, MOST_LINKS).map((link) => linkOffer(link, signal)),
  );
  if (links.length === 1 && boards.length === 0 && !doubt) return gameOn(links[0].deal);
  const offers = boards.map(({ position, how, realTable }) => ({
    label: how ? `Play with ${how}` : "Play this board",
    deal: boardDeal({ position, realTable }),
    isWritten: true,
  }));
  return {
    question: questionFor(readings),
    doubt: doubt && sentence(doubt),
    offers: [...offers, ...links],
  };
}
