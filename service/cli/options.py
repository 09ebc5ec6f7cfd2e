"""What the commands share."""

import argparse
from typing import TypeAlias

from service.settings import Settings, describe, flag, variable

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class UsageError(ValueError):
    """A command cannot use what it was given."""


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    # An abbreviated flag would stop working when a later release adds one that starts alike.
    return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        default = getattr(Settings(), name)
        text = (
            f"{describe(name)} ({variable(name)}, default {default if default != '' else 'none'})"
        )
        parser.add_argument(flag(name), help=text)
