"""The commands. A new one is a decorated function in one of these modules."""

from bot.core.commands import (
    about,
    editing,
    erasing,
    following,
    interviewing,
    linking,
    pacing,
    preferences,
    preparing,
    retrying,
    showing,
    tools,
    tracking,
    transfer,
)
from bot.core.commands.base import Command
from bot.core.messages import CommandInfo

# Where phrases overlap, the first module is asked first.
_MODULES = (
    interviewing,
    showing,
    erasing,
    transfer,
    tracking,
    pacing,
    following,
    about,
    preferences,
    preparing,
    tools,
    editing,
    linking,
    retrying,
)
COMMANDS = {each.name: each for module in _MODULES for each in vars(module).values() if isinstance(each, Command)}
_RARE = ("why", "edit", "new", "stories", "progress", "link")  # Discord registers only the first 25
LISTED = [
    CommandInfo(name=each.name, summary=each.summary, argument=each.argument)
    for each in sorted(COMMANDS.values(), key=lambda each: each.name in _RARE)
    if each.summary
]
