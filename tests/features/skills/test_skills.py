import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.datafiles import beside, load
from bot.features.skills import skills
from bot.features.skills.skills import find_role, find_skill, implied, skills_in

LESSONS = list(csv.DictReader(beside(skills.__file__, "skills.csv").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("k8s, postgres and Kubernetes", ["Kubernetes", "PostgreSQL"]),
        ("i use go and python", ["Go", "Python"]),
        ("go, rust, c", ["Go", "Rust", "C"]),
        ("C/C++, C#, ASP.NET and Node.js", ["C", "C++", "C#", ".NET", "Node.js"]),
        ("Proficient in Word and Excel.", ["Word", "Excel"]),
        ("8 years of Go", ["Go"]),
        ("Built Spark jobs and a React Native app", ["Spark", "React Native"]),
        ("Analysis in R. Lean Six Sigma projects.", ["R", "Lean", "Six Sigma"]),
        ("ICU nurse with ACLS, charting in Epic", ["Critical care", "ACLS", "Epic"]),
        ("I know python and go to meetups", ["Python"]),
    ],
)
def test_skills_are_found_as_people_write_them(text, expected):
    assert skills_in(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Our Go-to-Market team and R&D report to the C-suite.",
        "I excel at swift decisions that spark ideas.",
        "Go ahead. React calmly, lean on others and keep your word.",
        "A Series C company in Washington, D.C.",
        "Ana R. Ortiz, intern, Spring 2021",
        "I spoke with Julia and Ruby about it.",
        "Gave 50 ml. Should I stay or go?",
        "https://example.com/python",
    ],
)
def test_everyday_words_are_not_skills(text):
    assert skills_in(text) == []


def test_implication_is_followed_through_but_not_backward():
    assert {"Python", "SQL", "React", "JavaScript"} <= implied(["Django", "postgres", "Next.js"])
    assert implied(["Python", "juggling"]) == {"Python", "juggling"}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("senior backend", "backend engineer"),
        ("Back-End Engineer", "backend engineer"),
        ("ICU nurse", "ICU nurse"),
        ("management", "manager"),
        ("what do engineering managers need?", "engineering manager"),
        ("my manager says I'd be a good chef", "chef"),
    ],
)
def test_roles_are_found_in_titles_and_messages(title, name):
    assert find_role(title).name == name


def test_an_unknown_title_has_no_role():
    assert find_role("lighthouse keeper") is None


def test_every_spelling_leads_to_its_own_lesson():
    for row in LESSONS:
        for spelling in filter(None, [row["name"], *row["aliases"].split(";")]):
            skill = find_skill(spelling)
            assert skill.name == row["name"]
            assert skill.exercise
            assert skill.resource.url.startswith("https://")


def test_the_data_files_name_only_known_skills():
    for name in load(skills.__file__, "roles.yaml"):
        role = find_role(name)
        assert role.name == name
        assert all(find_skill(need[0]).resource for need in role.needs)
        assert all(find_skill(skill).name == skill for need in role.needs for skill in need)
    for name, signs in load(skills.__file__, "skill_names.yaml")["shown_by"].items():
        assert all(find_skill(skill).name == skill for skill in [name, *signs])


@given(st.lists(st.sampled_from([row["name"] for row in LESSONS]), unique=True, max_size=8))
def test_a_list_of_skills_reads_back_in_order(names):
    assert skills_in("Skills: " + ", ".join(names)) == names


@given(st.text())
def test_any_text_gives_only_known_skills(text):
    assert all(find_skill(name) for name in skills_in(text))


@pytest.mark.parametrize(
    ("text", "skill", "counts"),
    [
        ("Payroll and Excel. CPP preferred", "C++", False),
        ("Python or cpp", "C++", True),
        ("Runs trials to GCP", "Google Cloud", False),
        ("Terraform on GCP", "Google Cloud", True),
        ("Quantity surveyor, with NEC and JCT contracts", "Electrical code", False),
        ("Electrician who knows the NEC", "Electrical code", True),
        ("Trained in CBT and DBT", "dbt", False),
    ],
)
def test_initials_count_only_beside_their_own_field(text, skill, counts):
    assert (skill in skills_in(text)) == counts
