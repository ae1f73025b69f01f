"""The stages of an application. A new one is a row here, and its name in `memory.records.Stage`."""

from dataclasses import dataclass
from typing import Literal

from bot.memory.records import Application, Stage


@dataclass(frozen=True)
class StageInfo:
    """`move` is whose turn it is, and `depth` how many of the funnel's five stages it implies."""

    label: str
    move: Literal["theirs", "mine", "nobody's"]
    depth: int
    remark: str = ""


# In the order of the way. Every ending comes last.
STAGES: dict[Stage, StageInfo] = {
    "saved": StageInfo("saved a job at {}", "mine", 0),
    "applied": StageInfo("applied to {}", "theirs", 1),
    "screening": StageInfo("reached screening at {}", "theirs", 2),
    "interviewing": StageInfo("reached interviews at {}", "theirs", 3),
    "offer": StageInfo("got an offer from {}", "mine", 4),
    "accepted": StageInfo("accepted the offer from {}", "mine", 5, "Congratulations."),
    "declined": StageInfo("turned down {}", "nobody's", 4),
    "rejected": StageInfo("got a no from {}", "nobody's", 1, "I'm sorry. That stings, and a no says little about you."),
    "withdrawn": StageInfo("withdrew from {}", "nobody's", 1, "Knowing what you don't want is progress too."),
}
WAITING = tuple(stage for stage, info in STAGES.items() if info.move == "theirs")
CLOSED = tuple(stage for stage, info in STAGES.items() if info.move == "nobody's")
ROUNDS = tuple(stage for stage in WAITING if STAGES[stage].depth > 1)  # these last a while, and may be booked ahead
ENDED = {*CLOSED, "accepted"}
PATH = tuple(stage for stage in STAGES if stage not in ENDED)


def stage_of(job: Application) -> Stage:
    """Give an application's current stage."""
    return job.steps[-1].stage


def rank(stage: Stage) -> int:
    """Place a stage along the way."""
    return PATH.index(stage) if stage in PATH else len(PATH)
