// Figures are always worked out from the results, so they cannot disagree with each other.

export function statistics(results) {
  const games = results
    .filter(({ outcome }) => outcome === "won" || outcome === "lost")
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
    streak,
    bestStreak,
    bestTime: ownTimes.length ? Math.min(...ownTimes) : null,
  };
}
