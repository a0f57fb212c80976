"""Takes a port, and runs the app on it."""

import errno
import socket
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from text2sql.errors import Text2SQLError


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free port."""
    if not 0 <= port <= 65_535:
        raise Text2SQLError(f"There is no port {port}. Give --port a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host or "127.0.0.1", port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Text2SQLError(
                f"Port {port} on {host} is in use. Give another --port, or 0 for any free one."
            ) from None
        raise Text2SQLError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_private(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def server_for(app: ASGIApp) -> uvicorn.Server:
    """Start it with `run([listener])`. It logs failures, and no request."""
    config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
    return uvicorn.Server(config)
