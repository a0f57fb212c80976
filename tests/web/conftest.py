import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from text2sql import Parser
from text2sql.database import Database
from text2sql.web.app import create_app
from text2sql.web.server import listen, server_for, url_of
from text2sql.web.service import Service


@contextmanager
def running(app):
    with listen("127.0.0.1", 0) as listener:
        url, server = url_of(listener), server_for(app)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="package")
def parser():
    return Parser.load()


@pytest.fixture
def start(parser):
    """Start a real server on a database, and return a client of it."""
    with ExitStack() as stack:

        def start_on(source, hosts=(), **options):
            service = Service(parser, Database.open(source), **options)
            return stack.enter_context(running(create_app(service, hosts)))

        yield start_on


@pytest.fixture(scope="package")
def client(parser, pets_path):
    with running(create_app(Service(parser, Database.open(pets_path)))) as client:
        yield client
