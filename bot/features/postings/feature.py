"""What postings register."""

from functools import partial

from bot.core.features import DocumentKind, Feature
from bot.core.reading import Readers
from bot.features.postings import checking, saving
from bot.features.postings.scams import ScamSigns

_GUIDE = "a job advert, however short. Code checks it against their rules and resume, so “check this” needs no ask."


def feature(readers: Readers, open_link: checking.OpenLink) -> Feature:
    """Give the feature."""
    return Feature(
        commands=(checking.check.using(readers, open_link), saving.save_job.using(readers)),
        changes=(ScamSigns,),
        documents=(DocumentKind("posting", _GUIDE, partial(checking.take, readers)),),
        settles=checking.attach_earlier,
    )
