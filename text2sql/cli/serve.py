"""`text2sql serve`."""

import logging
from contextlib import suppress

from text2sql.cli import printable
from text2sql.cli.asking import load_parser, question_command
from text2sql.database import Database
from text2sql.web.server import is_private, listen, server_for, url_of

logger = logging.getLogger(__name__)


def serve(arguments: list[str]) -> None:
    command = question_command("serve", "Ask one database in the browser, or through a JSON API.")
    add = command.add_argument
    add("--host", default="127.0.0.1", help="default: 127.0.0.1, which only this computer reaches")
    add("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
    add("--allow-host", metavar="NAME", action="append", default=[], help="a name to answer to")
    options = command.parse_args(arguments)
    database = Database.open(options.database)
    with listen(options.host, options.port) as listener:
        parser, synonyms = load_parser(options, database)
        from text2sql.web.app import create_app
        from text2sql.web.service import Service

        service = Service(parser, database, synonyms, options.max_rows, options.timeout)
        service.warm_up()
        hosts = [options.host, listener.getsockname()[0], *options.allow_host]
        server = server_for(create_app(service, hosts))
        if not is_private(listener):
            logger.warning("There is no login: whoever reaches this port can read the database.")
        with suppress(KeyboardInterrupt):  # the ordinary way to stop
            print(f"Serving {printable(database.name)} at {url_of(listener)}", flush=True)
            server.run([listener])
