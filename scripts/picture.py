"""Play a short conversation in basic mode, and draw it for the README: python scripts/picture.py"""

import asyncio
import io
import re
import secrets
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.text import Text

from bot.config import Settings
from bot.replay import Sent, Step, open_player
from bot.terminal_app import Screen

_PICTURE = Path(__file__).parent.parent / "docs" / "conversation.svg"
_START = datetime.fromisoformat("2027-01-04T12:00-06:00")
_STEPS = [
    Step(text="I'd never work for Brindle. Pay floor $150k base"),
    Step(text="Norvale interview thursday at 2pm"),
    Step(text="!check Brindle, Inc. is hiring a Senior Backend Engineer, $120k-140k base"),
    Step(at=_START.replace(hour=18)),
]


async def draw() -> None:
    """Everything in the picture but the person's lines is what the coach really sent."""
    screen, sent = Screen(), list[Sent]()
    screen.console = console = Console(file=io.StringIO(), width=78, record=True, highlight=False)
    with TemporaryDirectory() as folder:
        settings = Settings.model_construct(coach_data_dir=Path(folder), coach_secret_key=secrets.token_hex(32))
        async with open_player(settings, _START, sent.append) as player:
            await player.play(Step(text="!timezone Chicago"))
            for step in _STEPS:
                sent.clear()
                await player.play(step)
                console.print(
                    Text(f"› {step.text}", "bold green") if step.text else Text("That evening", "dim"), end=""
                )
                for each in sent:
                    screen.draw(each.reply, [])
    svg = console.export_svg(title="coach", unique_id="coach")
    _PICTURE.write_text(re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S))  # no font is fetched from elsewhere


if __name__ == "__main__":
    asyncio.run(draw())
