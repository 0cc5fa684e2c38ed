import { afterStep } from "../../library/simplesimon.js";

/** The position before each step, and the one after the last. */
export function positionsAlong(start, steps) {
  const positions = [start];
  for (const step of steps) positions.push(afterStep(positions.at(-1), step));
  return positions;
}

export const positionAfter = (start, steps) => positionsAlong(start, steps).at(-1);
