"""``omino serve``: the web game."""

from __future__ import annotations

import os
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from omino.cli import output

if TYPE_CHECKING:
    from omino.server.launch import Opening


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65_535,
            envvar="PORT",
            metavar="N",
            help="By default the one used last, and at first 8357.",
        ),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on this network join.")
    ] = False,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="OMINO_DATABASE",
            metavar="URL",
            help="sqlite:///FILE or postgresql+psycopg://…. By default a file in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to put in invitations and QR codes."),
    ] = None,
    behind_proxy: Annotated[
        bool,
        typer.Option(
            "--behind-proxy",
            help="Know clients by X-Forwarded-For, and hold loopback to the rate limits too.",
        ),
    ] = False,
    people_per_address: Annotated[
        int,
        typer.Option(
            min=1,
            max=10_000,
            metavar="N",
            help="How many people may share one address. Its rate limits grow in proportion.",
        ),
    ] = 40,
    expire_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=36_500,
            metavar="N",
            help="Delete tables that have not changed for N days. By default all are kept.",
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:name",
            help="Offer a bot of your own under that name. It can be given several times.",
        ),
    ] = None,
    language: output.Language = None,
) -> None:
    """Play in the browser."""
    from omino.server.launch import launch

    launch(
        port=port,
        database=database,
        lan=lan,
        public_url=public_url,
        behind_proxy=behind_proxy,
        people_per_address=people_per_address,
        expire_days=expire_days,
        bots=bot or (),
        announce=lambda opening: _announce(opening, browse=not no_browser),
    )


def _announce(opening: Opening, browse: bool) -> None:
    import webbrowser

    import segno

    from omino.text.scopes import server as say

    for message in opening.news:
        print(message.text(output.language()))
    if opening.address:
        print(say("serve.guests", url=opening.address).text(output.language()))
        unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(opening.address).terminal(sys.stdout, compact=unicode)
    sys.stdout.flush()
    if browse and _has_screen():  # In a thread, since some browsers return only when closed.
        serving = not opening.already_running
        threading.Thread(target=webbrowser.open, args=(opening.url,), daemon=serving).start()


def _has_screen() -> bool:
    """Without one, Python would start a text browser, which takes over the terminal."""
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
