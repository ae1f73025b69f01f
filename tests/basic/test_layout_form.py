from hypothesis import given
from hypothesis import strategies as st

from bot.basic.layout_form import fill
from bot.features.tailoring.building import build_page
from bot.features.tailoring.setting import paragraphs_of
from bot.features.tailoring.source import numbered, rows_of

RESUME = """\
Resume: Ana Ruiz
Data Engineer
ana@example.com | Austin, TX
Experience
Data Engineer
Acme
Jan 2021 - Present\tAustin, TX
• Moved the nightly reports to a new warehouse, and rebuilt the charts with Pandas and
Page 1 of 2
Matplotlib
Education
- Hill University (2016 - 2020)
Bachelor of Science
- Lake College (2014 - 2016)
Associate of Arts
Skills
Python\tSQL
"""


def built(text):
    return build_page(text, fill(numbered(rows_of(text)), None, {}))


def test_a_usual_resume_gets_its_structure():
    result = built(RESUME)
    head, (jobs, studies, skills) = result.page.head, result.page.sections
    assert (head.name, head.headline, head.contact) == ("Ana Ruiz", "Data Engineer", ("ana@example.com", "Austin, TX"))
    [job] = jobs.entries
    assert (job.heading, job.subheading, job.dates) == ("Data Engineer", "Acme", "Jan 2021 - Present")
    assert [each.text.endswith("Pandas and Matplotlib") for each in job.body] == [True]
    assert [(each.heading, each.subheading) for each in studies.entries] == [
        ("Hill University", "Bachelor of Science"),
        ("Lake College", "Associate of Arts"),
    ]
    assert [each.kind for each in skills.entries[0].body] == ["item", "item"]
    assert result.left_out == ("Resume:", "Page 1 of 2")


def test_what_it_cannot_parse_is_set_as_plain_lines():
    lines = ["職務経歴書", "山田太郎", "株式会社サンプルで営業を担当"]
    assert [each.text for each in paragraphs_of(built("\n".join(lines)).page)] == lines


@given(st.lists(st.sampled_from(RESUME.splitlines()), max_size=25))
def test_lines_in_any_order_lose_only_furniture(lines):
    result = built("\n".join(lines))
    assert set(result.left_out) <= {"Resume:", "Page 1 of 2"}
    assert " ".join(each.text for each in paragraphs_of(result.page)).count("Acme") == lines.count("Acme")
