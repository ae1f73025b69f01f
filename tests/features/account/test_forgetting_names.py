"""Forgetting a name, or several things at once: one list, one yes, and no trace in the export."""

import pytest

from bot.memory.material import Draft
from bot.memory.records import Application, Fact, Figure, Note, Offer, Rule
from tests.talk import labels

BULLY = {"field": "leaving_reason", "value": "my boss Fergal is a bully", "quote": "my boss Fergal is a bully"}
KILBRACK = {"field": "exclude_employer", "value": "Kilbrack Meats", "detail": "Fergal’s brother runs it"}


def forget(*wishes):
    return [{"name": "forget"} | ({"text": each} if isinstance(each, str) else {"ids": each}) for each in wishes]


async def exported(coach):
    return "\n".join(each.data.decode() for each in (await coach.say("!export")).files) + coach.opened()


async def apply_to(coach, company, said="", **more):
    job = {"company": company, "stage": "applied", **more}
    await coach.tell(f"applied to {company} {said}", applications=[job])


async def draft(coach, said, company, text, **ask):
    ask |= {"route": "strategy", "task": "draft", "company": company, "topic": "email"}
    await coach.tell(said, {"draft": text}, {"claims": []}, asks=[ask])


@pytest.fixture
async def orla(coach):
    said = "my boss Fergal is a bully. never Kilbrack Meats, Fergal’s brother runs it"
    await coach.tell(said, facts=[BULLY], rules=[KILBRACK])
    await apply_to(coach, "Ardnua Nutrition")
    await apply_to(coach, "Glenavar Foods", "as ardnua is slow")
    await draft(coach, "Ardnua moved it. Write to Glenavar Foods", "Glenavar Foods", "Please don't ring Fergal.")
    return coach


@pytest.mark.parametrize("by_id", [False, True])
async def test_two_things_to_forget_make_one_list_and_take_one_yes(orla, by_id):
    wishes = forget("Ardnua Nutrition", [orla.id_of(Fact)] if by_id else "Fergal")
    asked = await orla.tell("Forget Ardnua completely, and anything I said about Fergal", commands=wishes)
    assert (asked.text.count("for good?"), labels(asked)) == (1, ["Delete for good", "Cancel"])
    assert "Deleted for good: 1 fact and 1 application." in (await orla.say("yes")).text
    held = (await exported(orla)).lower()
    assert ("ardnua" in held, "bully" in held, "fergal" in held) == (False, False, by_id)
    assert [each.company for each in orla.bodies(Application)] == ["Glenavar Foods"]


@pytest.mark.parametrize("scope", ["guesses", "conversations"])
async def test_a_scope_and_a_name_share_one_question(orla, scope):
    asked = await orla.tell(f"forget your {scope}, Ardnua and Zed", commands=forget(scope, "Ardnua", "Zed"))
    assert (labels(asked), "nothing under “Zed”" in asked.text) == (["Delete for good", "Cancel"], True)
    await orla.say("yes")
    assert "Ardnua" not in await exported(orla)


async def test_everything_takes_in_whatever_else_was_named(orla):
    asked = await orla.tell("forget Ardnua, no, everything", commands=forget("Ardnua", "everything"))
    assert labels(asked) == ["Erase everything", "Export first", "Cancel"]


@pytest.mark.parametrize("name", ["Fergal", "fergal", "FERGAL", "Fergal Byrne"])
async def test_a_person_goes_from_reasons_history_and_drafts_and_the_rule_stays(orla, name):
    await orla.tell("I'm leaving for the pay now", facts=[{"field": "leaving_reason", "value": "the pay"}])
    going, _, staying = (await orla.say(f"!forget {name}")).text.partition("These stay")
    assert ("bully" in going, "Kilbrack" in going, "Kilbrack" in staying, "draft" in staying) == (
        True,
        False,
        True,
        True,
    )
    assert "took it out of 2 items" in (await orla.say("yes")).text
    assert "fergal" not in (await exported(orla)).lower()
    assert [(each.value, each.detail) for each in orla.bodies(Rule)] == [("Kilbrack Meats", "")]
    assert "brother" not in await exported(orla)
    assert [each.value for each in orla.bodies(Fact)] == ["the pay"]


@pytest.mark.parametrize(("name", "reason"), [("craig", "craigs brother runs it"), ("Mark", "Marks wife runs it")])
async def test_a_name_goes_though_its_apostrophe_was_not_typed(coach, name, reason):
    await coach.tell(f"never Kilbrack Meats, {reason}", rules=[KILBRACK | {"detail": reason}])
    await coach.tell(f"forget {name}", commands=forget(name))
    await coach.press("Delete for good")
    assert name.lower() not in (await exported(coach)).lower()


async def test_a_rules_reason_is_forgotten_by_itself(orla):
    await orla.tell("forget why I won't work there", commands=forget(KILBRACK["detail"]))
    await orla.press("Delete for good")
    assert [(each.value, each.detail) for each in orla.bodies(Rule)] == [("Kilbrack Meats", "")]
    assert "brother" not in await exported(orla)


async def test_a_contact_goes_whole_and_leaves_the_figure_and_a_namesake(coach):
    for company, contact in (("Norvale", "Priya Raman"), ("Quillon", "Priya Shah")):
        figure = {"company": company, "contact": contact, "pay": {"said": "165k", "amount": 165_000}}
        await coach.tell(f"Told {contact} at {company} 165k", figures=[figure])
    assert "leaving “Priya Shah”" in (await coach.say("!forget Priya Raman")).text
    await coach.say("yes")
    assert [each.contact for each in coach.bodies(Figure)] == ["…", "Priya Shah"]
    await coach.say("!forget Priya")
    await coach.say("yes")
    assert [each for each in ("Priya", "Raman", "Shah") if each in coach.opened()] == []


async def test_a_name_that_is_an_ordinary_word_goes_only_with_its_capital(coach):
    for note in ("Will shouts at people", "I will move in May"):
        await coach.say(f"!remember {note}")
    assert "“will” in lower case" in (await coach.say("!forget Will")).text
    await coach.say("yes")
    assert coach.bodies(Note) == [Note(text="I will move in May")]


@pytest.mark.parametrize(
    ("company", "asked", "note", "left"),
    [
        ("Ardnua Nutrition", "Ardnua", "Ardnua Nutrition, or ardnua, likes nutrition", "…, or …, likes nutrition"),
        ("Orbital Ledger", "Orbital Ledger", "Orbital wants an orbital sander", "… wants an orbital sander"),
        ("Orbital Ledger", "orbital", "Orbital wants an orbital sander", "… wants an orbital sander"),
        ("Boston Scientific", "Boston Scientific", "Boston Scientific is near Boston", "… is near Boston"),
        ("General Mills", "General Mills", "General manager at General Mills", "General manager at …"),
        ("Bank of Ardnua", "Bank of Ardnua", "BOA shuts on a Bank holiday", "… shuts on a Bank holiday"),
    ],
)
async def test_a_companys_short_names_go_and_ordinary_words_stay(coach, company, asked, note, left):
    await apply_to(coach, company, "(BOA)")
    await coach.say(f"!remember {note}")
    await coach.say(f"!forget {asked}")
    await coach.say("yes")
    assert coach.bodies(object) == [Note(text=left)]


@pytest.mark.parametrize(
    ("gone", "kept"), [("Ardnua Nutrition", "Ardnua Packaging"), ("Brindle Health", "Brindle Bank")]
)
async def test_another_company_with_the_same_first_word_keeps_its_name(coach, gone, kept):
    short = kept.split()[0]
    await apply_to(coach, gone)
    await apply_to(coach, kept)
    await coach.say(f"!remember {kept} pays more than {gone}")
    await draft(coach, f"write to {kept}", kept, f"I admire {short}.")
    await coach.say(f"!forget {gone}")
    await coach.say("yes")
    assert gone not in await exported(coach)
    assert coach.bodies(Note) == [Note(text=f"{kept} pays more than …")]
    assert [each.text for each in coach.bodies(Draft)] == [f"I admire {short}."]


async def test_deleting_a_companys_last_record_takes_its_short_name_from_quotes(orla):
    (name,) = [key for key, each in orla.vault().records().items() if "Nutrition" in each.quote]
    await orla.tell("delete that application", commands=forget([name]))
    await orla.say("yes")
    assert "ardnua" not in (await exported(orla)).lower()


async def test_a_drafts_quote_is_only_the_words_that_asked_for_it(coach):
    asked = "draft a thank you to Glenavar"
    await draft(coach, f"Ardnua pushed it back an hour. And {asked}", "Glenavar", "Thank you.", quote=asked)
    assert [each.quote for each in coach.vault().records().values()] == [asked]


async def test_a_word_that_several_items_hold_can_still_mean_one(coach):
    for note in ("bees need feeding", "I sell bees"):
        await coach.say(f"!remember {note}")
    await coach.say("!forget bees")
    await coach.press("Only one of them")
    await coach.say("2")
    await coach.say("yes")
    assert coach.bodies(Note) == [Note(text="bees need feeding")]


async def test_a_word_that_a_record_is_computed_from_is_never_blanked(coach):
    await coach.tell("offer from Norvale, 90k", offers=[{"company": "Norvale", "base": {"said": "90k", "amount": 9e4}}])
    for word in ("year", "base", "UTC"):
        await coach.say(f"!remember {word} matters")
    await coach.say("!forget year\nUTC")
    await coach.say("yes")
    await coach.start()
    assert [each.base.period for each in coach.bodies(Offer)] == ["year"]


async def test_a_first_name_means_the_person_before_a_company_and_takes_their_surname(coach):
    await apply_to(coach, "Morgan Stanley")
    await apply_to(coach, "Norvale", "via Mórgan Ruane or Morgan Ruane (ruane@example.com)", referrer="Morgan Ruane")
    assert "leaving “Morgan Stanley”" in (await coach.say("!forget Morgan")).text
    await coach.say("yes")
    assert [(each.company, each.referrer) for each in coach.bodies(Application)] == [
        ("Morgan Stanley", ""),
        ("Norvale", "…"),
    ]
    assert [each for each in ("ruane", "mórgan") if each in coach.opened().lower()] == []


async def test_what_was_said_of_someone_in_passing_goes_with_their_name(coach):
    said = "today. Doug was a sleaze and kept calling me darl. Parking is free"
    await apply_to(coach, "Norvale", said, contact="Doug", note="Doug was a sleaze and kept calling me darl")
    await coach.tell("Norvale has a canteen", applications=[{"company": "Norvale", "note": "has a canteen"}])
    await coach.tell("forget what I said about Doug", commands=forget("Doug"))
    await coach.say("yes")
    held = await exported(coach)
    assert [each in held for each in ("Doug", "sleaze", "darl", "canteen")] == [False, False, False, True]
    assert coach.bodies(Application)[0].contacts == ()


async def test_a_first_name_takes_its_surname_out_of_a_draft(coach):
    await draft(coach, "write to Norvale", "Norvale", "My referees are Anil Govender and Marie.")
    await coach.tell("forget Anil", commands=forget("Anil"))
    await coach.say("yes")
    assert "Govender" not in await exported(coach)
