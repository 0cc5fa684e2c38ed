"""Serves the files of the game, as `simplesimon site` writes them."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response

from simplesimon.site.files import START, site_files

# Not from `mimetypes`: Windows' registry can call a module plain text, which browsers refuse.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_META_POLICY = re.compile(r'http-equiv="Content-Security-Policy"\s+content="([^"]+)"')


def add_pages(app: Starlette) -> None:
    """Serve each file at the root."""
    files = site_files()
    # A worker takes its policy from the headers alone, and only a header can forbid frames.
    (policy,) = _META_POLICY.findall(files[START].decode())
    policy += "; frame-ancestors 'none'"
    for name, content in files.items():
        page = _Page(name, content, policy)
        for path in [f"/{name}"] + ["/"] * (name == START):
            app.add_route(path, page.answer, methods=["GET"], include_in_schema=False)


class _Page:
    def __init__(self, name: str, content: bytes, policy: str) -> None:
        self._content = content
        self._type = _TYPES.get(PurePosixPath(name).suffix, "text/plain")
        self._headers = {
            "Content-Security-Policy": policy,
            "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }

    async def answer(self, request: Request) -> Response:
        if self._headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = self._headers | {"Content-Encoding": "gzip"}
            return Response(_gzipped(self._content), headers=headers, media_type=self._type)
        return Response(self._content, headers=self._headers, media_type=self._type)


_gzipped = cache(gzip.compress)
