"""These routes serve the explorer and the API's documentation. They load nothing from elsewhere."""

import hashlib
import mimetypes
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec
from litestar import MediaType, Response, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from stribe.language import CATALOGUES
from stribe_service.api.openapi.document import document_yaml
from stribe_service.api.requests import READ, AnyRequest
from stribe_service.settings import Settings

_SWAGGER_UI = ("swagger-ui-bundle.js", "swagger-ui.css")
_MEDIA_TYPES = mimetypes.MimeTypes()
"""These are Python's own. Windows' registry may call a script plain text, which no browser runs."""
_OWN_FILES_ONLY = {"content-security-policy": "default-src 'self'; img-src 'self' data:"}


def _files_below(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for path in folder.iterdir():
        if path.is_dir():
            yield from _files_below(path, f"{prefix}{path.name}/")
        else:
            yield prefix + path.name, path


def _page_catalogues() -> bytes:
    """Return each language's name and the sentences that the explorer's own scripts show."""
    keys = [key for key in CATALOGUES["en"] if key.startswith("page.") or key == "language"]
    return msgspec.json.encode({n: {k: each[k] for k in keys} for n, each in CATALOGUES.items()})


def _static_files(prefix: str, paths: Mapping[str, Traversable | bytes]) -> HTTPRouteHandler:
    """Serve files from memory. Litestar's router would read a file again for each client."""

    @cache
    def load(name: str) -> tuple[bytes, str]:
        content = path if isinstance(path := paths[name], bytes) else path.read_bytes()
        return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'

    @route(f"{prefix}/{{file_path:path}}", http_method=READ)
    async def static(request: AnyRequest) -> Response[bytes]:
        if (name := request.path_params["file_path"].removeprefix("/")) not in paths:
            raise NotFoundException
        (content, etag), known = load(name), request.headers.get("if-none-match", "")
        if etag in known or known == "*":
            return Response(b"", status_code=304, headers={"etag": etag})
        kind = _MEDIA_TYPES.guess_type(name)[0] or "application/octet-stream"
        return Response(content, media_type=kind, headers={"etag": etag})

    return static


def routes(settings: Settings) -> list[ControllerRouterHandler]:
    contract = document_yaml(settings)
    page = files("stribe_service").joinpath("static/docs.html").read_bytes()
    explorer = files("stribe_service").joinpath("static/explorer")
    home_page = explorer.joinpath("index.html").read_bytes()

    @route("/openapi.yaml", http_method=READ)
    async def openapi() -> Response[bytes]:
        return Response(contract, media_type="application/yaml")

    @route("/docs", http_method=READ)
    async def docs(request: AnyRequest) -> Response[bytes]:
        # The page's links are relative, so that it also works below a proxy's path.
        if request.scope["raw_path"].endswith(b"/"):
            return Redirect("../docs")
        return Response(page, media_type=MediaType.HTML)

    @route("/", http_method=READ)
    async def home() -> Response[bytes]:
        return Response(home_page, media_type=MediaType.HTML, headers=_OWN_FILES_ONLY)

    return [
        openapi,
        docs,
        home,
        _static_files("/docs/assets", {n: files("swagger_ui") / "static" / n for n in _SWAGGER_UI}),
        _static_files(
            "/explorer", dict(_files_below(explorer)) | {"catalogues.json": _page_catalogues()}
        ),
    ]
