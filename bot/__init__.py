"""Coach: a career coach for Slack, Discord and the terminal."""

import gc
import os
from pathlib import Path

from bot import heap

# These libraries read their switches on import, so the switches are set before any of ours can import them.
os.environ.update(
    ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    MEM0_TELEMETRY="False",
    ORT_DISABLE_TELEMETRY="1",
)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and its idle threads spin
os.environ.setdefault("MEM0_DIR", str(Path.home() / ".cache" / "coach-mem0"))  # it holds nothing of anyone's
gc.set_threshold(300_000)  # at the default of 700, a fifth of start-up goes on looking through the SDKs for garbage
heap.limit()
