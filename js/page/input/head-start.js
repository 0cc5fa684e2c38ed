// The move is played before any of these events, which would otherwise miss it or lose it. So it is
// before a press, which calls `endHeadStart` itself.
const CANNOT_WAIT = ["keydown", "click", "visibilitychange", "pagehide"];

let waiting = null;

/** Plays the move that is waiting, if there is one. */
export const endHeadStart = () => waiting?.abort();

/**
 * Calls `play` once a frame has been drawn, unless the signal aborts first.
 *
 * All that follows from a move takes a slow phone several frames. Cards that have set off before
 * it glide on meanwhile, since the browser moves them on another thread.
 */
export function afterHeadStart(play, signal) {
  const own = new AbortController();
  const end = () => own.abort();
  waiting = own;
  own.signal.addEventListener("abort", () => signal.aborted || play());
  for (const type of CANNOT_WAIT)
    addEventListener(type, end, { capture: true, signal: own.signal });
  // The timer lets what is queued behind that frame go first.
  requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(end)));
}
