"""What interviews register."""

from functools import partial

from bot.core.features import DocumentKind, Feature
from bot.core.reading import Readers
from bot.features.catalog import Catalog
from bot.features.interviews import (
    abandoned,
    booking,
    debriefing,
    filing,
    invitations,
    nudges,
    planning,
    recordings,
    views,
)
from bot.features.interviews.clashes import clashes
from bot.features.interviews.research import Researcher
from bot.features.interviews.written_plan import Planner


def feature(readers: Readers, catalog: Catalog, researcher: Researcher | None, planner: Planner | None) -> Feature:
    """Give the feature."""
    take = partial(debriefing.take, readers)
    transcript = DocumentKind(
        "transcript",
        debriefing.TRANSCRIPT_GUIDE,
        take,
        holds_news=True,
        any_length=True,
        is_their_own=debriefing.is_an_account,
    )
    return Feature(
        commands=(
            debriefing.debrief,
            debriefing.record.using(readers),
            debriefing.clip_.using(readers),
            debriefing.speaker.using(readers),
            debriefing.start_over,
            debriefing.company,
            debriefing.debrief_again.using(readers),
            abandoned.tell,
            views.interviews,
            views.transcript,
            views.progress.using(catalog.embed),
            planning.plan.using(catalog.embed, researcher, planner),
            planning.plan_and_remind.using(catalog.embed, researcher, planner),
            planning.remind,
        ),
        changes=(booking.InterviewChange,),
        documents=(transcript, invitations.INVITATION),
        reminders=nudges.REMINDERS,
        context=recordings.context,
        awaits=recordings.awaits,
        settles=lambda person: [*filing.file_named_pay(person), *clashes(person), *abandoned.book(person)],
        round=abandoned.ROUND,
    )
