"""What is kept of an interview that has happened. Stored: only add fields, with defaults."""

from datetime import date, time

from bot.memory.values import Basis, Frozen, Money, Owner, Verdict

PAY = "pay"  # the subject of a learned point that gives the employer's figure


class Point(Frozen):
    """A finding about an interview, with the words in the source that it rests on."""

    text: str
    quote: str
    inferred: bool = False
    subject: str = ""  # of a weak point: one name for all its wordings


class Answer(Frozen):
    """A question that was asked, and the gist of the answer. `score` is 1 to 5, and only a model gives one."""

    question: str
    answer: str = ""
    quote: str
    topic: str = ""
    score: int | None = None
    admitted_gap: bool = False


class Promise(Frozen):
    """Something that either side said they would do. `when` is their own date words, for `day` and `clock`."""

    owner: Owner
    what: str
    when: str = ""
    quote: str
    day: date | None = None
    clock: time | None = None
    zone: str = ""
    kept: bool = False  # already, when they told of it


class NamedPay(Frozen):
    """Pay that the person named in an interview."""

    pay: Money
    top: Money | None = None  # of a range
    basis: Basis = "base"
    quote: str


class Debrief(Frozen):
    """What is kept of an interview after its transcript has gone."""

    summary: str = ""
    answers: tuple[Answer, ...] = ()
    weak_points: tuple[Point, ...] = ()
    style: tuple[Point, ...] = ()
    promises: tuple[Promise, ...] = ()
    next_steps: tuple[Point, ...] = ()
    named_pay: NamedPay | None = None  # only until the company is known, when it becomes a Figure
    named_too: NamedPay | None = None  # the same, if they named both a base and a total
    screening: bool = False
    people: tuple[str, ...] = ()
    learned: tuple[Point, ...] = ()  # about the job
    verdicts: tuple[Verdict, ...] = ()
    notes: tuple[Point, ...] = ()  # their own sentences, where basic mode read nothing from them

    @property
    def named(self) -> list[NamedPay]:
        """All the pay that they named."""
        return [each for each in (self.named_pay, self.named_too) if each]
