const NARROW_PITCH = 68;
const LEAST_TOP = 5;
// Cards can be scrolled clear of the signs that tell of columns out of sight.
const SIGNS_HEIGHT = 26;
// A rank has this much more room than its type, until the type is down to its smallest.
const STRIP_PER_INDEX = 1.06;
const SMALLEST_INDEX = 14;
// Digits and capitals have no tails, so they show whole in a strip a little less than their type.
const THINNEST_STRIP = 13;
// A face-down card has nothing to read, and gets this share of a strip.
const FACE_DOWN_SHARE = 0.35;

/**
 * Where cards lie on a felt of a given size, in pixels.
 *
 * The table is a row of lanes. Lane 1 and those after it are the columns; a reserve has lane 0.
 */
export class Layout {
  constructor(felt, zoom, { width: columns, reserveSize }) {
    const lanes = columns + (reserveSize > 0);
    const margin = felt.width < 700 ? 2 : 14;
    const fittingPitch = Math.min((felt.width - 2 * margin) / lanes, felt.height * 0.195, 190);
    this.felt = felt;
    this.columns = columns;
    this.pitch = fittingPitch * zoom;
    this.narrow = this.pitch < NARROW_PITCH;
    this.width = Math.round(this.narrow ? this.pitch * 0.93 : this.pitch * 0.89);
    this.height = Math.round(this.width * (this.narrow ? 1.58 : 1.4));
    this.index = Math.max(Math.min(this.width * 0.485, 22), this.width * 0.25);
    this.tableWidth = Math.max(felt.width, Math.floor(this.pitch * lanes + 2 * margin));
    const firstLane = (this.tableWidth - this.pitch * lanes + this.pitch - this.width) / 2;
    this.left = firstLane + (lanes - columns) * this.pitch;
    this.top = this.narrow ? 18 : 24;
    const edge = this.narrow ? 3 : 8;
    this.bottom = this.tableWidth > felt.width ? SIGNS_HEIGHT : edge;

    const enlargement = Math.max(1, zoom);
    const fingerStrip = Math.min(40 * zoom, this.height * 0.68, (felt.height * zoom) / 13);
    this.widestStrip = Math.max(this.index * 1.3, fingerStrip);
    this.thinnestStrip = Math.min(THINNEST_STRIP * enlargement, this.widestStrip);
    this.room = felt.height * enlargement - this.top - this.bottom - this.height;
  }

  /** Where the first card of a lane lies. */
  head(lane) {
    return { x: Math.round(this.left + (lane - 1) * this.pitch), y: this.top };
  }

  /**
   * Spreads `count` cards down a lane, of which the first `hidden` lie face down.
   *
   * Gives their `places`, the size of their ranks, and whether these are `tight` in their strips.
   */
  fan(lane, count, hidden = 0) {
    const stripsAbove = (row) => row - Math.min(row, hidden) * (1 - FACE_DOWN_SHARE);
    const fitting = this.room / Math.max(1, stripsAbove(count - 1));
    const strip = Math.max(this.thinnestStrip, Math.min(this.widestStrip, fitting));
    const index = Math.min(this.index, Math.max(SMALLEST_INDEX, strip / STRIP_PER_INDEX));
    // Rather than scroll, the longest columns rise over their numbers.
    const excess = Math.max(0, stripsAbove(count - 1) * this.thinnestStrip - this.room);
    const [{ x }, y] = [this.head(lane), Math.max(LEAST_TOP, this.top - excess)];
    const places = Array.from({ length: count }, (_, row) => ({
      x,
      y: Math.floor(y + stripsAbove(row) * strip),
    }));
    return { places, index, tight: strip < index * STRIP_PER_INDEX };
  }

  /** How tall the table must be to hold cards at these places. */
  tableHeight(places) {
    return Math.max(this.top, ...places.map(({ y }) => y)) + this.height + this.bottom;
  }

  /** The one column that owns a distance from the table's left edge; null beside the columns. */
  columnAt(x) {
    const column = Math.round((x - this.left - this.width / 2) / this.pitch) + 1;
    return column >= 1 && column <= this.columns ? column : null;
  }

  /** How many columns lie mostly out of sight to the `left` and to the `right`. */
  columnsBeyond(scrollLeft) {
    const middles = Array.from(
      { length: this.columns },
      (_, index) => this.head(index + 1).x + this.width / 2 - scrollLeft,
    );
    return {
      left: middles.filter((x) => x < 0).length,
      right: middles.filter((x) => x > this.felt.width).length,
    };
  }

  /** The nearest scroll to `scroll` that shows cards at these places; the first matters most. */
  scrollShowing(scroll, places) {
    const nearest = (now, start, size, window) =>
      Math.max(0, Math.min(start - 8, Math.max(now, start + size + 8 - window)));
    return places.reduceRight(
      ({ left, top }, { x, y }) => ({
        left: nearest(left, x, this.width, this.felt.width),
        top: nearest(top, y, this.height, this.felt.height),
      }),
      scroll,
    );
  }
}
