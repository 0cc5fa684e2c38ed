// Figures are always worked out from the results, so they cannot disagree with each other.

const isAutoWin = ({ outcome, autoPlayed }) => outcome === "won" && autoPlayed;

/** A game that Auto Play finished is neither won nor lost: it is only among `autoPlayed`. */
export function statistics(results) {
  const games = results
    .filter((result) => ["won", "lost"].includes(result.outcome) && !isAutoWin(result))
    .sort((a, b) => a.endedAt - b.endedAt);
  const wins = games.filter(({ outcome }) => outcome === "won");
  const ownTimes = wins.filter(({ helped }) => !helped).map(({ time }) => time);
  let streak = 0;
  let bestStreak = 0;
  for (const { outcome } of games) {
    streak = outcome === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: games.length,
    wins: wins.length,
    ownWins: ownTimes.length,
    helpedWins: wins.length - ownTimes.length,
    autoPlayed: results.filter(isAutoWin).length,
    mistakes: games.map(({ mistakes }) => mistakes).filter((n) => Number.isInteger(n) && n >= 0),
    streak,
    bestStreak,
    bestTime: ownTimes.length ? Math.min(...ownTimes) : null,
  };
}
