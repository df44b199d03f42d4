"""`masterbrain serve`."""

import errno
import os
import socket
import sys
from pathlib import Path
from threading import Thread

from masterbrain._cli.options import Flag
from masterbrain._cli.terminal.output import note
from masterbrain._errors import InputError
from masterbrain._messages.quoting import quote


def command(
    *,
    port: int = 8146,
    host: str = "127.0.0.1",
    games: str | None = None,
    timeout: float = 20,
    no_browser: Flag = False,
) -> None:
    """Open the web board.

    For example:

    ```
    masterbrain serve
    masterbrain serve --port 0 --no-browser --games ./games
    ```

    Parameters
    ----------
    port
        The port to listen on; 0 for any that is free.
    host
        The address to listen on. Anyone who can reach it can play and see the games.
    games
        The folder in which games are saved; by default your own data folder.
    timeout
        The most seconds that one request may compute for.
    no_browser
        Only print the address.
    """
    if not 0 < timeout < float("inf"):
        raise InputError("--timeout must be a number of seconds above 0")
    with _listen(host, port) as listener:
        import uvicorn
        from platformdirs import user_data_path

        from masterbrain._web.server.app import create_app

        folder = Path(games or user_data_path("masterbrain") / "games")
        app = create_app(folder, host, timeout, lambda: server.should_exit)
        name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
            host, f"[{host}]" if ":" in host else host
        )
        address = f"http://{name}:{listener.getsockname()[1]}/"
        print(f"The board is at {address} (Ctrl-C stops it)", flush=True)
        if not listener.getsockname()[0].startswith(("127.", "::1")):
            note("other machines can reach this address, and there is no password")
        if not no_browser and _has_screen():
            import webbrowser

            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=3
        )
        server: uvicorn.Server = uvicorn.Server(config)
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535 or not host:
        raise InputError("give a --port from 0 to 65535, and a --host that is not empty")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use; choose another with --port, or --port 0"
            ) from None
        raise InputError(f"cannot listen on {quote(host)}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or replies wait 40 ms
    return listener


def _has_screen() -> bool:
    """Whether there is a graphical display. Without one a text browser might take the terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))
