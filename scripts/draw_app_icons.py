"""Draws the installed app's icons from the logo. It needs Chromium and the test group."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parents[1] / "js" / "page" / "public" / "images"
# Each name, its size in pixels, and whether a phone will cut its own shape out of it.
ICONS = (("app-192", 192, False), ("app-512", 512, False), ("app-maskable", 512, True))


def main() -> None:
    logo = (IMAGES / "logo.svg").read_text(encoding="utf-8")
    felt = re.findall(r'fill="(#\w+)"', logo)[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, size, is_masked in ICONS:
            page = browser.new_page(viewport={"width": size, "height": size})
            style = f"margin:8%;background:{felt}" if is_masked else "margin:0"
            page.set_content(f'<body style="{style}">{logo}')
            page.screenshot(path=IMAGES / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
