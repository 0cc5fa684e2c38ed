"""A finger on the screen. Chromium takes its touches as real ones: it may pan, or click."""

import time

DOUBLE_TAP_SECONDS = 0.12


class Finger:
    """Each touch carries its own time, so a busy machine cannot pull a double tap apart."""

    def __init__(self, player):
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.time = time.time()

    def _send(self, kind, *points):
        self.time += 0.01
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self.devtools.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": touches, "timestamp": self.time},
        )

    def down(self, point, after=None):
        self.time = self.time + after if after else max(self.time, time.time()) + 1
        self.point = point
        self._send("touchStart", point)

    def slide(self, end, steps=4):
        (x, y), self.point = self.point, end
        for step in range(1, steps + 1):
            share = step / steps
            self._send("touchMove", (x + (end[0] - x) * share, y + (end[1] - y) * share))

    def up(self, after=0):
        self.time += after
        self._send("touchEnd")

    def tap(self, point, after=None):
        self.down(point, after)
        self.up()

    def double_tap(self, point, drift=5):
        self.tap(point)
        self.tap((point[0] + drift, point[1]), after=DOUBLE_TAP_SECONDS)

    def drag(self, start, end):
        self.down(start)
        self.slide(end)
        self.up()

    def pinch(self, point, other, *ends):
        """One finger rests on `point`. Another lands, and goes to each of the `ends`."""
        self.down(point)
        self._send("touchStart", point, other)
        for end in ends:
            self._send("touchMove", point, end)
        self.up()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
