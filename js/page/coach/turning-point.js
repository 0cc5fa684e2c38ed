/**
 * Finds the last position proved winnable before the one at index `lost`.
 *
 * A lost game stays lost, so halving finds it. Returns its `index` (-1 if there is none) and
 * whether the next position is `proved` lost, which it may not be if the solver ran out of time.
 */
export async function turningPoint(lost, verdictAt) {
  let winnable = -1;
  let beyond = lost;
  let proved = true;
  while (beyond - winnable > 1) {
    const middle = (winnable + beyond) >> 1;
    const verdict = await verdictAt(middle);
    if (verdict === "winnable") winnable = middle;
    else [beyond, proved] = [middle, verdict === "unwinnable"];
  }
  return { index: winnable, proved };
}
