/** What a game's switches mean, in a player's words. */
export function rulesInWords({ suitsLeave, suitsStay, reserveSize, hasLateReserve }) {
  const stays = suitsStay ? "stays on the table to the end" : "stays until you take it off";
  const suit = `A finished suit ${suitsLeave ? "leaves the table at once" : stays}.`;
  const dealt = hasLateReserve ? "only when you are stuck" : "whenever you like";
  return reserveSize > 0 ? `${suit} The reserve is dealt ${dealt}.` : suit;
}
