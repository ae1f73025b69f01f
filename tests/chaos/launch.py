"""`coach serve`, pointed at the Discord stand-in, since discord.py has no setting for its address."""

import os
import threading

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.__main__ import main


def _end_with_the_driver():
    os.read(0, 1)  # the pipe closes however the driver ends
    os._exit(1)


if __name__ == "__main__":
    address = URL(os.environ["CHAOS_DISCORD_URL"])
    Route.BASE = f"{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "gateway"
    threading.Thread(target=_end_with_the_driver, daemon=True).start()
    main()
