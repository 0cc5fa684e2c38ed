// Days of the player's own calendar, as "2027-01-31". They compare as text.

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

const DAY_MS = 24 * 3600 * 1000;

export const daysAfter = (day, count) =>
  new Date(Date.parse(day) + count * DAY_MS).toJSON().slice(0, 10);
