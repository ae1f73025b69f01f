import pytest

from bot.memory.material import Draft
from tests.talk import labels


@pytest.fixture
async def written(coach):
    for company, what in (("Norvale", "cover letter"), ("Quillon", "refusal"), ("Quillon", "thank-you")):
        ask = {"route": "strategy", "task": "draft", "company": company, "topic": what}
        await coach.tell(f"write a {what} for {company}", {"draft": f"My {what}."}, {"claims": []}, asks=[ask])
    return coach


async def test_drafts_are_listed_and_one_is_shown_alone(written):
    listed = await written.say("!drafts")
    assert labels(listed) == ["Thank-you for Quillon", "Refusal for Quillon", "Cover letter for Norvale"]
    assert (await written.press("Refusal for Quillon")).text == "My refusal."
    assert (await written.say("!drafts norvale")).text == "My cover letter."
    assert len((await written.say("!drafts Quillon")).buttons) == 2


async def test_the_reader_can_find_one_by_its_id(written):
    (name,) = [each.id for each in written.vault().records().values() if each.body.company == "Norvale"]
    reply = await written.tell("show me the Norvale cover letter", commands=[{"name": "drafts", "ids": [name]}])
    assert written.model.data()["records"][name] == "draft: cover letter for Norvale"
    assert (reply.text, labels(reply)) == ("My cover letter.", ["Delete"])


async def test_drafts_are_exported_deleted_and_forgotten_with_their_company(written):
    assert b"My refusal." in (await written.say("!export")).files[0].data
    assert "cover letter for Norvale" in await written.memory()
    await written.say("!forget Quillon")
    await written.press("Delete for good")
    assert [each.company for each in written.bodies(Draft)] == ["Norvale"]
    await written.say("!drafts Norvale")
    await written.press("Delete")
    await written.press("Delete for good")
    assert "No drafts yet" in (await written.say("!drafts")).text
