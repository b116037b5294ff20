"""Each operation of the application, as a route."""

from __future__ import annotations

import inspect
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from omino.app.operations import Download, Operation, all_operations
from omino.app.ports import Client
from omino.server import clients
from omino.server.service import Service

FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Bearer(HTTPBearer):
    """The digest of the request's token, if it has one."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return clients.digest_of(request)


bearer = Bearer(
    scheme_name="token", description="A seat's, a host's, a member's or an organiser's."
)
#: What a request holds for these parameters.
READ_AS = {"digest": Annotated[str | None, Depends(bearer)], "game": str}


def service_of(request: HTTPConnection) -> Service:
    service: Service = request.app.state.service
    return service


def create_router() -> APIRouter:
    router = APIRouter()
    for name, operation in all_operations().items():
        download = isinstance(operation.answer, str)
        extra: dict[str, Any] = {"security": [{}]} if operation.public else {}
        if "file" in operation.parameters:
            extra["requestBody"] = {"required": True, "content": FILE}
        route = {
            "path": operation.path,
            "endpoint": _endpoint(operation),
            "name": name,
            "description": inspect.getdoc(operation.function),
            "tags": [operation.function.__module__.rpartition(".")[2].replace("_", " ")],
            "status_code": 201 if operation.creates else 200 if operation.answer else 204,
            "openapi_extra": extra,
        }
        if download:
            route |= {
                "response_class": Response,
                "responses": {200: {"content": {operation.answer: {}}}},
            }
        else:
            route["response_model"] = operation.answer
        router.add_api_route(**route, methods=[operation.method])
        if operation.path == "/healthz":  # Monitors ask so.
            router.add_api_route(
                "/healthz", _endpoint(operation), methods=["HEAD"], include_in_schema=False
            )
    return router


def _endpoint(operation: Operation) -> Any:
    async def endpoint(request: Request, **arguments: Any) -> Any:
        service, file = service_of(request), await request.body()
        client = Client(request.state.client, request.is_disconnected)  # Heard only after the body.
        answer = await operation.perform(service.app, client, file=file, **arguments)
        if isinstance(answer, Download):
            saved_as = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
            return Response(answer.data, media_type=operation.answer, headers=saved_as)
        if operation.unchecked:
            return Response(
                service.encode(answer, request.state.payer), media_type="application/json"
            )
        return answer

    read = [
        parameter.replace(annotation=READ_AS.get(name, parameter.annotation))
        for name, parameter in operation.parameters.items()
        if name not in ("app", "client", "file")
    ]
    request = inspect.Parameter(
        "request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request
    )
    endpoint.__signature__ = inspect.Signature([request, *read])  # type: ignore[attr-defined]
    return endpoint
