import { presses } from "./presses.js";

// The move is played before any of these events, which would otherwise miss it or lose it.
const CANNOT_WAIT = ["pointerdown", "keydown", "click", "visibilitychange", "pagehide"];

/**
 * Calls `play` once a frame has been drawn, unless the signal aborts first.
 *
 * All that follows from a move takes a slow phone several frames. Cards that have set off before
 * it glide on meanwhile, since the browser moves them on another thread.
 */
export function afterHeadStart(play, signal) {
  const waiting = new AbortController();
  function end() {
    if (waiting.signal.aborted) return;
    waiting.abort();
    if (!signal.aborted) play();
  }
  for (const type of CANNOT_WAIT) {
    addEventListener(type, (event) => presses.endsPress(event) || end(), {
      capture: true,
      signal: waiting.signal,
    });
  }
  // The timer lets what is queued behind that frame go first.
  requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(end)));
}
