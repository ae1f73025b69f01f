"""Waiting for what gives no signal. The run's steps set the deadlines."""

import asyncio


async def until(condition, every=0.05):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(every)
