"""What the tracker registers."""

from bot.core.cards import GONE, Card, button
from bot.core.features import Feature, command
from bot.core.person import Person
from bot.core.wording import bullets, clip, literal, paragraphs
from bot.features.applications import chasing, labels, views  # noqa: F401  (`labels` registers itself)
from bot.features.applications.books import has_accepted
from bot.features.applications.changes import ApplicationChange
from bot.features.applications.endings import cancel_pending
from bot.features.applications.naming import join
from bot.features.applications.stages import ENDED, STAGES, stage_of
from bot.memory.conversation import Order
from bot.memory.records import Application, Commitment, Step, Watch


@command(
    "wind-up",
    guide="end their search: close all that is open",
    unlisted="End your search: close every open application, offer and watch",
)
def wind_up(person: Person, _: Order) -> Card:
    """Withdraw what is still open and end every watch, which leaves nothing to nudge about."""
    still_open = [each for each in person.ledger.of(Application) if stage_of(each[1]) not in ENDED]
    closed = []
    for record, job in still_open:
        step = Step(stage="declined" if stage_of(job) == "offer" else "withdrawn", on=person.now.date())
        closed.append(job.model_copy(update={"steps": (*job.steps, step)}))
        person.ledger.revise(record, closed[-1], record.quote)
    cancel_pending(person, *closed)
    for record, _watch in person.ledger.of(Watch):
        person.ledger.retire(record, "retracted")
    to_tell = [literal(job.company) for _, job in still_open if STAGES[stage_of(job)].depth > 1]
    repeats = [(record, todo) for record, todo in person.ledger.of(Commitment) if todo.repeat and todo.state == "open"]
    is_hired = has_accepted(person.ledger)
    return Card(
        paragraphs(
            "Your search is wound up." + " Enjoy the new job." * is_hired,
            bullets("Send a short note to", to_tell[:10]),
            "Any reminder that you set yourself goes on until you stop it." * bool(repeats),
        ),
        actions=(
            *(button(f"Stop: {clip(todo.what, 30)}", "cancel", each.id, wordy=True) for each, todo in repeats[-3:]),
            button("Export", "export"),
            button("Forget everything", "forget", text="everything"),
        ),
    )


@command("same-job")
def same_job(person: Person, order: Order) -> Card:
    """Join an application to the earlier one that it turns out to be."""
    kept, double = (person.ledger.get(Application, name) for name in order.ids)
    if not (kept and double):
        return Card(GONE)
    join(person.ledger, kept, double)
    return Card("They're one application now.")


FEATURE = Feature(
    commands=(views.jobs, views.stats, chasing.followed_up, wind_up, same_job),
    changes=(ApplicationChange,),
    reminders=chasing.REMINDERS,
)
