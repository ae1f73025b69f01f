import io

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.features.applications.funnel import Funnel, describe_funnel, funnel, funnel_chart
from bot.features.applications.stages import STAGES
from bot.memory.records import Application, Step


def of(*histories):
    return funnel(Application(company="Norvale", steps=[Step(stage=s) for s in each.split()]) for each in histories)


def test_a_later_stage_implies_the_earlier_and_saved_jobs_do_not_count():
    counted = of("saved", "applied", "rejected", "interviewing rejected", "screening withdrawn", "declined", "accepted")
    assert counted == Funnel(6, 4, 3, 2, 1, rejected=2, withdrawn=1, declined=1, open=1, saved=1)


def test_a_saved_job_that_was_dropped_was_never_an_application():
    assert of("saved withdrawn") == of()


def test_percentages_wait_for_twenty_applications():
    assert "%" not in describe_funnel(of("offer", *["applied"] * 18))
    assert "Offers: 1 (5%)" in describe_funnel(of("offer", *["applied"] * 19))
    assert "Offers: 1 (under 1%)" in describe_funnel(of("offer", *["applied"] * 300))


def test_the_chart_is_a_small_picture_that_follows_the_counts():
    charts = [funnel_chart(each) for each in (of(), of("applied"), of("offer"), of("accepted", *["applied"] * 4999))]
    assert len(set(charts)) == 4
    assert all(Image.open(io.BytesIO(chart)).format == "PNG" and len(chart) < 60_000 for chart in charts)


@given(st.lists(st.lists(st.sampled_from(list(STAGES)), min_size=1).map(" ".join)))
def test_the_funnel_only_narrows(histories):
    counted = of(*histories)
    assert len(histories) >= counted.applied >= counted.screening >= counted.interviewing >= counted.offer
    assert counted.offer >= counted.accepted
    assert 0 <= counted.open <= counted.applied - counted.rejected - counted.withdrawn
