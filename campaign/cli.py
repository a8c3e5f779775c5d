"""The `tallybook` command line. Slow imports wait until a command needs them."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from campaign.core.games import USUAL_SYSTEM
from campaign.core.refusals import Refusal
from campaign.server.errors import ServerError
from campaign.server.loading import for_good

INTERRUPTED = 130

# These options may stand before or after the command. Their defaults are kept out of the parsers,
# where a command's default would overwrite what was given before the command.
DEFAULTS = {
    "command": "serve",
    "data": None,
    "host": None,
    "port": None,
    "workers": 1,
    "browser": True,
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tallybook: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments, argparse.Namespace(**DEFAULTS))
    try:
        run(options)
    except (Refusal, OSError) as error:
        print("tallybook:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        if options.command != "serve":  # For a server, this is the usual way to end.
            print("tallybook: interrupted.", file=sys.stderr)
            return INTERRUPTED
    return 0


def run(options: argparse.Namespace) -> None:
    if options.command == "odds":
        from campaign.server.odds import print_odds

        print_odds(" ".join(options.pool), as_json=options.json)
    elif options.command == "import" and needs_no_game(options):
        from campaign.importing.command import dry_run

        with for_good():
            dry_run(options)
    elif os.name == "posix":
        from campaign.server.startup import run_command

        run_command(options)
    else:
        raise ServerError("Tallybook runs on Linux and macOS. On Windows, start it inside WSL.")


def needs_no_game(options: argparse.Namespace) -> bool:
    """Another game's words for an NPC are known only once its app is loaded."""
    return bool(options.dry_run and not options.campaign and options.system == USUAL_SYSTEM)


def build_parser() -> Parser:
    data = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument("--data", metavar="DIR", help="the data folder (or set TALLYBOOK_DATA)")

    serving = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    serving.add_argument(
        "--host", help="the address to listen on (default: all, or 127.0.0.1 if public)"
    )
    serving.add_argument("--port", type=between(0, 65535), help="default: 8000, or the next free")
    serving.add_argument("--workers", type=between(1, 16), metavar="N", help="default: 1")
    serving.add_argument(
        "--no-browser", dest="browser", action="store_false", help="do not open a browser"
    )

    as_json = Parser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print the result as JSON")

    parser = Parser(
        prog="tallybook",
        description="A campaign manager for Western tabletop games.",
        parents=[data, serving],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *shared: Parser) -> Parser:
        return commands.add_parser(name, help=does, description=does, parents=[data, *shared])

    command("serve", "start everything and print the links (the default)", serving)
    command("link", "print a new sign-in link for the owner")
    command("token", "print a new API token for the owner")
    command("doctor", "find what is wrong, and say what to do", as_json)
    demo = command("demo", "add a sample campaign", as_json)
    demo.add_argument("--system", default=USUAL_SYSTEM, help="the game (default: %(default)s)")
    odds = command("odds", "print the exact chances of a dice pool", as_json)
    odds.add_argument("pool", nargs="+", metavar="POOL", help='such as "2 trait 1 skill 2 trial"')
    add_import_options(command("import", "read prices or NPCs from a file", as_json))
    backup = command("backup", "write the whole installation to a file")
    backup.add_argument("file", type=Path, metavar="FILE")
    command("backups", "list the backups in the data folder, newest first")
    upgrade = command("upgrade-postgres", "move the data folder to a newer Postgres")
    upgrade.add_argument("--to", type=between(14, 99), metavar="MAJOR", help="default: the newest")
    export = command("export", "write one campaign to a file")
    export.add_argument("campaign", metavar="CAMPAIGN", help="its id or name")
    export.add_argument("file", type=Path, metavar="FILE")
    adds = "add an exported campaign, or replace the whole installation with a backup"
    restore = command("restore", adds, as_json)
    restore.add_argument("--only-campaign", action="store_true", help="refuse a backup")
    restore.add_argument("--gm", metavar="NAME", help="whose campaign it is (default: the owner's)")
    restore.add_argument("file", type=Path, metavar="FILE")
    return parser


def add_import_options(parser: Parser) -> None:
    option = parser.add_argument
    option("subject", choices=["prices", "npcs"])
    option("file", metavar="FILE", help="CSV, TSV, xlsx, ods, Markdown or JSON; - reads stdin")
    option("--campaign", metavar="C", help="its id or name (default: the shared library)")
    option("--dry-run", action="store_true", help="show what was read, and save nothing")
    option("--system", default=USUAL_SYSTEM, help="the game of shared NPCs (default: %(default)s)")
    option("--skip-refused", action="store_true", help="import the rest when rows are refused")
    pairs: dict[str, Any] = {"type": pair, "action": "append", "default": []}
    option("--column", metavar="LABEL=FIELD", help="correct a column, as Kosten=price", **pairs)
    option("--answer", metavar="QUESTION=CHOICE", help="answer a question, as round=up", **pairs)


def pair(text: str) -> tuple[str, str]:
    key, equals, value = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text} needs an = in it")
    return key, value


def between(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text} is not a number from {lowest} to {highest}")
        return int(text)

    return number
