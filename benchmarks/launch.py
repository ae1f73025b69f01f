"""`coach serve` with discord.py pointed at a stand-in, for which there is no setting."""

import sys

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.__main__ import main

if __name__ == "__main__":
    address = URL(sys.argv.pop(1))
    Route.BASE = f"{address}/api/v10"  # type: ignore[misc]
    DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "gateway"  # type: ignore[misc]
    main()
