"""Coach: a career coach for Slack, Discord and the terminal."""

import ctypes
import gc
import os
import sys
from pathlib import Path

# These libraries read their switches on import, so the switches are set before any of ours can import them.
os.environ.update(
    ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    MEM0_TELEMETRY="False",
    ORT_DISABLE_TELEMETRY="1",
)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and its idle threads spin
os.environ.setdefault("MEM0_DIR", str(Path.home() / ".cache" / "coach-mem0"))  # it holds nothing of anyone's
gc.set_threshold(20_000)  # at the default of 700, a fifth of start-up goes on looking through the SDKs for garbage

# Left alone, glibc keeps the most that each thread ever used, which after a few long texts is 300 MB more.
if sys.platform == "linux":
    _mallopt = ctypes.CDLL(None).mallopt
    _mallopt(-8, 1)  # M_ARENA_MAX
    _mallopt(-3, 2 << 20)  # M_MMAP_THRESHOLD: a larger block goes back to the system when it is freed
    _mallopt(-1, 8 << 20)  # M_TRIM_THRESHOLD
