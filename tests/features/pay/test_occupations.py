import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.titles import title_in
from bot.core.datafiles import load
from bot.features.pay import occupations
from bot.features.pay.candidates import Candidate, Titles
from bot.features.pay.local_titles import known_in, occupation_in, shortlist
from bot.features.pay.occupations import find_occupation
from bot.features.pay.tables import AUSTRALIA, UK, US, occupations_of
from bot.features.pay.title_index import title_index


def test_every_official_title_finds_itself():
    occupations = title_index().jobs
    assert len(occupations) == 830
    assert [each.title for each in occupations if find_occupation(each.title).occupation != each] == []


def test_every_alias_means_what_the_file_says():
    data = load(occupations.__file__, "job_titles.yaml")
    aliases = [(t, soc) for part in ("titles", "nearest") for soc, ts in data[part].items() for t in ts.split(",")]
    assert len(aliases) > 600
    assert [title for title, soc in aliases if getattr(find_occupation(title).occupation, "soc", "") != soc] == []


@pytest.mark.parametrize(
    ("typed", "soc"),
    [
        ("senior backend role", "15-1252"),
        ("Sr. Software Engineer II", "15-1252"),
        ("Software Engineer, Payments (Remote)", "15-1252"),
        ("back-end dev", "15-1252"),
        ("R.N.", "29-1141"),
        ("burn unit nurse", "29-1141"),
        ("licensed practical nurse", "29-2061"),
        ("Director of Nursing", "11-9111"),
        ("sparkies", "47-2111"),
        ("HVAC techs", "49-9021"),
        ("midwives", "29-1161"),
        ("steamfitter", "47-2152"),
        ("physics professor", "25-1054"),
    ],
)
def test_titles_are_read_as_people_type_them(typed, soc):
    assert find_occupation(typed).occupation.soc == soc


@pytest.mark.parametrize(
    "typed",
    ["engineer", "senior manager", "PM", "analyst", "history teacher", "apprentice electrician", "welder helper"],
)
def test_an_unclear_title_gets_choices(typed, embed):
    match = occupation_in(US, typed, embed)
    assert match.occupation is None
    assert 1 <= len(match.choices) <= 3


@pytest.mark.parametrize(
    ("table", "typed", "soc"),
    [
        (US, "escalator repair technician", "47-4021"),
        (US, "Director of Nursing", "11-9111"),
        (US, "pediatric oncology nurse", "29-1141"),
        (US, "burn unit nurse", "29-1141"),
        (UK, "senior staff nurse", "223"),
        (UK, "HGV driver", "8211"),
        (UK, "data analyst", "3544"),
        (UK, "MIG welder", "5213"),
        (AUSTRALIA, "registered nurse", "2544"),
        (AUSTRALIA, "sparky", "3411"),
    ],
)
def test_a_clear_title_is_answered_in_the_countrys_own_codes(table, typed, soc, embed):
    assert occupation_in(table, typed, embed).occupation.soc == soc


@pytest.mark.parametrize("table", [US, UK, AUSTRALIA])
@pytest.mark.parametrize("typed", ["zxqv", "", "(", "senior"])
def test_what_is_no_title_gets_no_answer(table, typed, embed):
    assert occupation_in(table, typed, embed).occupation is None


@pytest.mark.parametrize(("table", "soc"), [(US, "29-2091"), (UK, "2259"), (AUSTRALIA, "2519")])
def test_the_candidates_are_the_countrys_own(table, soc, embed):
    found = [each.occupation for each in shortlist(table, "orthotist", embed)]
    assert set(found) <= set(occupations_of(table).values())
    assert soc in [each.soc for each in found]


def test_a_title_with_no_known_word_has_candidates_by_meaning_but_no_guess(embed):
    found = Titles([]).ranked("ballerina", embed, 5)
    assert "27-2031" in [each.occupation.soc for each in found]
    assert not any(each.chance for each in found)
    assert occupation_in(US, "zxqv", embed).choices == ()


def test_initials_are_searched_for_as_their_brackets_spell_them(embed):
    assert shortlist(US, "XQZ (Escalator Repair Technician)", embed)[0].occupation.soc == "47-4021"


def test_a_typical_title_counts_for_more_and_shows_what_else_is_filed_there(embed):
    for usual, rare in (("51-4021", "51-6091"), ("51-6091", "51-4021")):
        rows = [
            [rare, "Zorb Tender", ""],
            [usual, "Zorb Tender", "typical"],
            [usual, "Quux Hand", "typical"],
            [rare, "Blick", ""],
        ]
        first, second = (
            each for each in Titles(rows).ranked("zorb tender", embed, 830) if each.occupation.soc in (usual, rare)
        )
        assert first.occupation.soc == usual
        assert "quux hand*" in first.examples
        assert "zorb tender" in second.examples
        assert "blick" not in second.examples


@pytest.mark.parametrize(
    ("typed", "chance", "is_answered"),
    [
        ("zorb tender", 0.9, True),
        ("zorb tender", 0.75, False),
        ("zorber", 0.9, False),
        ("zorber", 0.99, True),
        ("zorb nurse", 0.75, True),
        ("zorb nurse", 0.6, False),
    ],
)
def test_one_word_needs_more_certainty_and_a_listed_ending_less(typed, chance, is_answered, embed, monkeypatch):
    nurse = occupations_of(US)["29-1141"]
    monkeypatch.setattr(Titles, "ranked", lambda *_: [Candidate(nurse, chance)])
    match = occupation_in(US, typed, embed)
    assert (match.occupation, match.choices) == ((nurse, ()) if is_answered else (None, (nurse,)))


def test_a_title_that_is_filed_in_one_place_needs_less_certainty(embed, monkeypatch):
    rows = [["51-4021", "Zorb Tender", ""], ["51-4021", "Quux Tender", ""], ["51-6091", "Quux Tender", ""]]
    index = Titles(rows)
    for typed, homes in (("senior zorb tenders", ["51-4021"]), ("quux tender", []), ("tender zorb", [])):
        assert [each.occupation.soc for each in index.ranked(typed, embed, 30) if each.is_only_home] == homes
    nurse = occupations_of(US)["29-1141"]
    for chance, answer in ((0.6, nurse), (0.4, None)):
        monkeypatch.setattr(Titles, "ranked", lambda *_, at=chance: [Candidate(nurse, at, is_only_home=True)])
        assert occupation_in(US, "zorb tender", embed).occupation == answer


def test_a_guess_comes_with_its_rivals_that_have_some_chance(embed, monkeypatch):
    best, near, far = list(occupations_of(US).values())[:3]
    found = [Candidate(best, 0.9), Candidate(near, 0.08), Candidate(far, 0.001)]
    monkeypatch.setattr(Titles, "ranked", lambda *_: found)
    match = occupation_in(US, "zorb tender", embed)
    assert (match.occupation, match.choices) == (best, (near,))


def test_the_chances_leave_room_for_none_of_the_candidates(embed):
    clear, vague = (
        sum(each.chance for each in shortlist(US, typed, embed))
        for typed in ("escalator repair technician", "zorb operator")
    )
    assert vague < 0.9 < clear <= 1


@pytest.mark.parametrize("table", [UK, AUSTRALIA])
def test_the_lists_for_other_countries_hold_real_codes(table):
    data = load(occupations.__file__, "titles_abroad.yaml")[table.code]
    carried = [soc for socs in data["from_us"].values() for soc in socs.split()]
    assert sorted(carried) == sorted(set(carried) & set(occupations_of(US)))
    assert set(data["from_us"]) <= set(occupations_of(table))
    for code, titles in data["titles"].items():
        assert {known_in(table, title).occupation.soc for title in titles.split(",")} == {code}
    for each in occupations_of(table).values():
        assert known_in(table, each.title).occupation.title.lower() == each.title.lower()


def test_a_title_without_its_own_category_says_so():
    assert "nearest" in find_occupation("senior product manager").note
    assert find_occupation("paralegal").note == ""


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("What should I expect for a senior backend role in Seattle?", "senior backend"),
        ("what do welders make", "welders"),
        ("what do cooks make", "cooks"),
        ("im a nurse", "nurse"),
        ("I'm a server", "server"),
        ("nurse recruiter salary", "nurse recruiter"),
        ("my manager says RNs earn more", "RNs"),
        ("the recruiter asked what I want as a paralegal", "paralegal"),
        ("I'm a recruiter wanting a change", "recruiter"),
        ("a recruiter asked for my salary", ""),
        ("I'm a mess", ""),
        ("I'm tired rn", ""),
        ("jobs in tech", ""),
        ("hey coach, the server is down until 5 pm", ""),
    ],
)
def test_a_title_is_picked_out_of_a_message(text, title):
    assert title_in(text) == title


@given(st.lists(st.sampled_from(["senior", "nurse", "of", "(", ")", ",", "II", "a", "tech"]) | st.text(max_size=5)))
def test_any_text_is_safe(words):
    text = " ".join(words)
    match = find_occupation(text)
    assert len(match.choices) <= (0 if match.occupation else 3)
    assert title_in(text) in text
