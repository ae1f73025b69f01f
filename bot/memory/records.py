"""What the coach can know about a person. These shapes are the stored format: only add fields, with defaults."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal, cast, get_args

from pydantic import AwareDatetime, Field

from bot.memory.debriefs import Debrief
from bot.memory.material import Detail, Draft, Resume, Story, Version
from bot.memory.values import Basis, Frozen, Money, Owner, Verdict

Repeat = Literal["daily", "weekdays", "weekly", "fortnightly", "monthly", "nth_weekday", "last_weekday", "last_workday"]
WorkMode = Literal["remote", "hybrid", "on-site"]
Source = Literal["stated", "document", "inferred"]
Status = Literal["active", "superseded", "retracted"]
Stage = Literal[
    "saved", "applied", "screening", "interviewing", "offer", "accepted", "declined", "rejected", "withdrawn"
]
FactField = Literal[
    "name",
    "experience",
    "current_role",
    "current_employer",
    "location",
    "target_role",
    "target_industry",
    "target_place",
    "work_mode",
    "stack",
    "liked_company",
    "declined_offer",
    "learning_goal",
    "weak_topic",
    "leaving_reason",
]
RuleField = Literal["exclude_employer", "exclude_role", "exclude_place", "remote_only", "pay_floor", "other_rule"]


class Fact(Frozen):
    """Something true of the person. `detail` is the why, where they gave one."""

    kind: Literal["fact"] = "fact"
    field: FactField
    value: str
    detail: str = ""
    zone: str = ""  # these two are a location's: its IANA zone and ISO country code
    country: str = ""


class Rule(Frozen):
    """A line that a job must not cross. Only a pay floor has `pay`, `basis` and `only_for`."""

    kind: Literal["rule"] = "rule"
    field: RuleField
    value: str
    detail: str = ""
    pay: Money | None = None
    basis: Basis = "base"
    only_for: str = ""  # the work that it is limited to, in their words


class Observation(Frozen):
    """A guess at a fact or rule, with the ids of the records that suggest it."""

    kind: Literal["observation"] = "observation"
    field: Literal["exclude_role", "exclude_employer", "weak_topic"]
    value: str
    detail: str
    evidence: tuple[str, ...]


class Note(Frozen):
    """Something worth keeping that fits no field."""

    kind: Literal["note"] = "note"
    text: str
    wish: bool = False  # on how they want to be answered


class Requirement(Frozen):
    """Something that a posting asks for. `proof` is the resume's line that shows it."""

    text: str
    preferred: bool = False
    shown: Literal["yes", "no", "unclear"] = "unclear"
    proof: str = ""


class Posting(Frozen):
    """What a job posting says, in its own words. A `top` is the upper end of a range, and alone means "up to"."""

    company: str = ""
    title: str = ""
    place: str = ""
    work_mode: WorkMode | None = None
    base: Money | None = None
    base_top: Money | None = None
    total: Money | None = None
    total_top: Money | None = None
    requirements: tuple[Requirement, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    or_more: bool = False  # the pay only starts there
    scam_signs: tuple[str, ...] = ()
    read_with: str = ""  # a digest of the rules and the resume that the model held it against
    link: str = ""  # that the coach fetched it from
    came_down: bool = False  # and they have been told
    closes: date | None = None
    closed_line: str = ""  # its own words that it takes no more applications


class Step(Frozen):
    """A stage that an application reached, and the day, if known."""

    stage: Stage
    on: date | None = None
    implied: date | None = None  # the day of other news, such as a referral, from which it was assumed or still stood
    between: tuple[date, date] | None = None  # if they gave only a span, such as "last week"

    @property
    def counted_on(self) -> date | None:
        """The day to count it under. A span within one month counts at its end."""
        return self.between[1] if self.between and self.between[0].month == self.between[1].month else self.on


class Application(Frozen):
    """One role at one company. `posting` is the text that `form` was read from."""

    kind: Literal["application"] = "application"
    company: str
    role: str = ""
    steps: tuple[Step, ...]
    posting: str = ""
    form: Posting | None = None
    link: str = ""
    source: str = ""
    referrer: str = ""
    agency: str = ""
    contacts: tuple[str, ...] = ()
    notes: str = ""
    resume: str = ""  # the id of the version that was current when they applied, which they may not have sent
    followed_up: tuple[date, ...] = ()
    unchased_until: date | None = None  # they want no nudge to follow it up before then
    verdicts: tuple[Verdict, ...] = ()  # on what they have learned of the job


class Shares(Frozen):
    """Equity as units, with what one is worth now. Options have a `strike`."""

    units: float
    price: Money | None = None
    strike: Money | None = None


class Offer(Frozen):
    """An offer's terms. `equity` is the whole grant, `vesting` its percentage per year, `total` a quoted OTE or TC."""

    kind: Literal["offer"] = "offer"
    company: str
    role: str = ""
    place: str = ""
    base: Money | None = None
    bonus: Money | None = None
    bonus_percent: float | None = None
    bonus_months: float | None = None  # of base pay
    bonus_guaranteed: bool = False
    allowance: Money | None = None  # fixed cash beside the base
    sign_on: Money | None = None
    equity: Money | None = None
    vesting: tuple[float, ...] = ()
    total: Money | None = None
    deadline: date | None = None
    deadline_clock: time | None = None
    deadline_zone: str = ""
    earlier_bases: tuple[Money, ...] = ()  # the first, first
    earlier_total: Money | None = None  # one that was quoted before a part of it changed
    shares: Shares | None = None
    cliff_months: int | None = None
    contract_months: int | None = None  # of a fixed term
    work_mode: WorkMode | None = None
    terms: str = ""  # any other conditions, in their words
    other_pay: str = ""  # that cannot be added up, such as overtime or commission, in their words
    start: date | None = None
    start_clock: time | None = None
    pension_percent: float | None = None  # of the base, where `total` is just the two together
    ends: date | None = None  # of a fixed term, if that is how it was given. `contract_months` follows from it.
    answer: Literal["accepted", "declined", ""] = ""  # where no application tells; a declined one is history
    verdicts: tuple[Verdict, ...] = ()


class Figure(Frozen):
    """A pay figure that the person gave to an employer."""

    kind: Literal["figure"] = "figure"
    company: str
    contact: str = ""
    pay: Money
    top: Money | None = None  # of a range
    basis: Basis = "base"
    on: date | None


class Interview(Frozen):
    """An interview, on the person's own calendar. With `last_day` it is only known to fall in a span ("next week")."""

    kind: Literal["interview"] = "interview"
    company: str
    role: str = ""
    day: date | None = None
    last_day: date | None = None
    clock: time | None = None
    zone: str = ""
    when: str = ""  # their date words
    days_ahead: int | None = None  # of the day on which it was said, to count again once their zone is known
    minutes: int | None = None  # how long it lasts, if an invitation said
    round: str = ""
    place: str = ""  # where or how it is held: an address, "by phone", a link
    debrief: Debrief | None = None
    fingerprint: str = ""  # of the transcript or invitation, so that the same one sent again replaces it
    their_zone: str = ""  # the zone that its time was given in, if not the person's own
    sequence: int = 0  # these two tell a newer invitation from an older
    stamp: AwareDatetime | None = None

    def is_coming(self, today: date) -> bool:
        """Tell whether it has yet to happen."""
        return not self.debrief and (self.last_day or self.day or today) >= today

    def is_ahead(self, now: datetime) -> bool:
        """Tell whether it has yet to start, by the person's own clock."""
        has_started = not self.last_day and self.day == now.date() and self.clock and self.clock < now.time()
        return self.is_coming(now.date()) and not has_started


START = ".start"  # after an offer's id, in a commitment's `interview`: it follows their first day, not the deadline


class Commitment(Frozen):
    """Something owed by the person or to them. With no `clock` it is due some time that day, in `zone`.

    One that repeats starts on `day`, and goes on until `last_day` or until it is cancelled.
    """

    kind: Literal["commitment"] = "commitment"
    what: str
    owner: Owner = "me"
    company: str = ""
    day: date | None = None
    clock: time | None = None
    zone: str = ""
    when: str = ""
    deadline: bool = False  # it is due by that time, rather than a reminder at it
    interview: str = (
        ""  # the id of the interview in which it was promised, or of the interview or offer that it follows
    )
    planned: bool = False  # a task from a plan, rather than a promise
    state: Literal["open", "done", "cancelled"] = "open"
    snoozed_until: AwareDatetime | None = None
    days_ahead: int | None = None  # as for an interview
    repeat: Repeat | None = None
    every: int = 1  # days, weeks or months, of a daily, weekly or monthly repeat
    weekdays: tuple[int, ...] = ()  # of a weekly or fortnightly repeat that has several. Monday is 0.
    is_counted: bool = False  # `last_day` comes from a number of times
    skipped: tuple[date, ...] = ()
    workdays: int | None = None  # from its interview, if it was counted in those
    last_day: date | None = None
    before_interview: timedelta | None = None  # while its interview has no date, how long before that it is due
    done_on: date | None = None  # the latest repeat that was ticked off

    def has_lapsed(self, today: date) -> bool:
        """Tell whether it is preparation whose day has passed."""
        return self.planned and not self.repeat and (self.day or today) < today


class Attempt(Frozen):
    """A practice question that the person answered. The answer itself is not kept."""

    kind: Literal["attempt"] = "attempt"
    question_id: str
    topic: str
    shaky: bool


class Lead(Frozen):
    """A job that the person was shown."""

    title: str
    link: str


class Watch(Frozen):
    """An employer's job board, by its link, and what came of the checks of it."""

    kind: Literal["watch"] = "watch"
    company: str
    board: str
    checked: AwareDatetime  # when it was last read
    seen: dict[str, date] = Field(default_factory=dict)  # digests of the jobs that are no news, each until a day
    waiting: tuple[str, ...] = ()  # the links of those that are
    live: tuple[Lead, ...] = ()  # those that were still up, and still fitted


AtCompany = Application | Offer | Figure | Interview | Commitment | Draft | Version | Watch
Body = Fact | Rule | Observation | Note | Resume | Detail | Story | Attempt | AtCompany
_AT_COMPANY = frozenset(get_args(AtCompany))


def company_of(body: Body) -> str:
    """Give the company that a record is filed under, or "" if none."""
    return cast(AtCompany, body).company if type(body) in _AT_COMPANY else ""  # a fifth of isinstance's time


def role_of(body: Body) -> str:
    """Give the role that a record is filed under, or "" if none."""
    return body.role if isinstance(body, Application | Offer | Interview | Version) else ""


def field_of(body: Body) -> str:
    """Give the field of a fact, rule or guess, or else the kind of record."""
    return body.field if isinstance(body, Fact | Rule | Observation) else body.kind


def gist_of(body: Body) -> str:
    """Give the words by which a statement or a to-do would be known in a conversation."""
    return body.what if type(body) is Commitment else body.value if type(body) is Fact or type(body) is Rule else ""


def is_open(body: Body) -> bool:
    """Tell whether a record is anything but a to-do that is done or cancelled."""
    return type(body) is not Commitment or body.state == "open"


class Record(Frozen):
    """A body with its provenance. `replaces` names the records that it superseded: its history."""

    id: str
    body: Annotated[Body, Field(discriminator="kind")]
    source: Source
    quote: str
    at: AwareDatetime
    confidence: float
    change_set: str
    status: Status = "active"
    ended: AwareDatetime | None = None
    replaces: tuple[str, ...] = ()
    payload_version: int = 1
