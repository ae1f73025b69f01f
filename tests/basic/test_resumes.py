from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.resumes import fill, looks_like_resume, parse_resume
from bot.core.quotes import quoted
from bot.documents.text import read_document
from bot.memory.material import Resume
from tests.talk import whole

FIVE_JOBS = """Priya Raman
priya@example.com | 555-010-2233

EXPERIENCE
Staff Engineer | Norvale, Inc. | Mar 2022 - Present
• Led the ledger rewrite across three teams
Senior Engineer | Brindle | Jan 2019 - Feb 2022
• Cut deploy time from 40 to 6 minutes
Engineer | Quillon Labs | Jun 2016 - Dec 2018
• Built the invoicing service in Go
• Moved nightly settlement jobs from a shared cron host to a queue, which ended the
Page 1 of 2
\f
Priya Raman
priya@example.com | 555-010-2233
EXPERIENCE (continued)
weekly missed runs
• Mentored two interns
Junior Engineer | Tessaly | 2014 - 2016
• Wrote the CSV importer
Support Analyst | Orrin Bank | 2012 - 2014
• Closed 30 tickets a day

EDUCATION
B.S. Computer Science, Hallam University, 2012
Page 2 of 2"""

# Each layout, with its (title, employer, number of bullets).
LAYOUTS = {
    "five jobs over two pages": (
        FIVE_JOBS,
        [
            ("Staff Engineer", "Norvale, Inc.", 1),
            ("Senior Engineer", "Brindle", 1),
            ("Engineer", "Quillon Labs", 3),
            ("Junior Engineer", "Tessaly", 1),
            ("Support Analyst", "Orrin Bank", 1),
        ],
    ),
    "a job's heading repeated on the next page": (
        "Ana Ruiz\nExperience\nBuyer, Norvale, 2020 - 2024\n- Ran tenders\nAna Ruiz - Page 2\n"
        "Buyer, Norvale (continued)\n- Cut costs 9%\nClerk, Brindle, 2018 - 2020\n- Filed orders",
        [("Buyer", "Norvale", 2), ("Clerk", "Brindle", 1)],
    ),
    "employer first, with places": (
        """Dana Okafor, RN, BSN
(312) 555-0188
Clinical Experience
St. Brindle Medical Center, Chicago, IL
Charge Nurse, ICU    June 2020 – Present
- Coordinate care for a 24-bed unit
Quillon Children's Hospital, Evanston, IL
Registered Nurse    Aug. 2016 – May 2020
- Precepted 9 new graduates
Licenses & Certifications
BLS, ACLS (2023 - 2025)""",
        [
            ("Charge Nurse, ICU", "St. Brindle Medical Center", 1),
            ("Registered Nurse", "Quillon Children's Hospital", 1),
        ],
    ),
    "title at employer, no headings": (
        "Tom Baker\ntom@example.com\nLine cook at The Copper Pot (2021-present)\n"
        "Ran the grill for 200 covers a night.\n"
        "Dishwasher @ Norvale Diner, 2019 to 2021\nKept the kitchen clean.\nBA History, Hallam College, 2015-2019",
        [("Line cook", "The Copper Pot", 1), ("Dishwasher", "Norvale Diner", 1)],
    ),
    "dates first, on their own line": (
        "Work History\n03/2019 - 11/2024\nJourneyman Electrician\nBrindle Electric\nTulsa, OK\n* Wired 40 homes\n"
        "06/2015 - 02/2019\nApprentice\nNorvale & Sons\nTulsa, OK\n* Pulled cable",
        [("Journeyman Electrician", "Brindle Electric", 1), ("Apprentice", "Norvale & Sons", 1)],
    ),
    "dates first, no bullets": (
        "Employment\n2020–24\tTeacher, Quillon Academy, Leeds\n2017–20\tTeaching Assistant, Norvale Primary School",
        [("Teacher", "Quillon Academy", 0), ("Teaching Assistant", "Norvale Primary School", 0)],
    ),
    "three lines a job, no bullets": (
        "Experience\nNorvale\nCashier\n2021 - 2023\nBrindle\nStocker\n2019 - 2021\nQuillon\nBarista\n2018 - 2019",
        [("Cashier", "Norvale", 0), ("Stocker", "Brindle", 0), ("Barista", "Quillon", 0)],
    ),
    "several roles under a dated employer": (
        "EXPERIENCE\nNorvale Bank — Denver, CO\t2015 – Present\nBranch Manager\t2020 – Present\n• Grew deposits 14%\n"
        "Teller\t2015 – 2020\n• Balanced a drawer daily\nBrindle Foods\t2013 – 2015\nCashier\n• Rang sales",
        [("Branch Manager", "Norvale Bank", 1), ("Teller", "Norvale Bank", 1), ("Cashier", "Brindle Foods", 1)],
    ),
    "a profile export": (
        "Experience\nNorvale\n5 years 2 months\nSenior Product Manager\nJanuary 2022 - Present (3 years)\n"
        "Austin, Texas, United States\nProduct Manager\nNovember 2019 - January 2022 (2 years 3 months)\n"
        "Brindle\nBusiness Analyst\nMay 2017 - October 2019 (2 years 6 months)\nGreater Boston Area",
        [
            ("Senior Product Manager", "Norvale", 0),
            ("Product Manager", "Norvale", 0),
            ("Business Analyst", "Brindle", 0),
        ],
    ),
    "markdown": (
        "# Mei Lin\n[mei@example.com](mailto:mei@example.com)\n\n## Experience\n\n### Data Analyst — **Quillon**\n"
        "*2021-03 – 2024-08* · Remote\n\n- Built **12** dashboards\n\n### Marketing Intern — Tessaly\n_Summer 2020_\n\n"
        "- Wrote posts\n\n## Skills\n`SQL`, `Tableau`",
        [("Data Analyst", "Quillon", 1), ("Marketing Intern", "Tessaly", 1)],
    ),
    "capitals": (
        "RAY DOYLE\nW O R K  E X P E R I E N C E\nDRIVER LOGISTICS LTD - FORKLIFT OPERATOR\nJAN 2020 TO PRESENT\n"
        "- LOADED 30 TRUCKS A SHIFT\nNORVALE FREIGHT - PICKER\nMAR 2017 TO DEC 2019\n- PICKED ORDERS",
        [("FORKLIFT OPERATOR", "DRIVER LOGISTICS LTD", 1), ("PICKER", "NORVALE FREIGHT", 1)],
    ),
    "labels": (
        "Work Experience\nCompany: Brindle Care\nPosition: Home Health Aide\nDates: 5/2020 - 8/2023\n"
        "Responsibilities:\n"
        "- Bathed clients\nAchievements:\n- Named aide of the year\nCompany: Norvale\nPosition: Receptionist\n"
        "Dates: 1/2018 - 4/2020\nTechnologies: Excel\n- Booked visits",
        [("Home Health Aide", "Brindle Care", 2), ("Receptionist", "Norvale", 2)],
    ),
    "bulleted jobs with paragraphs": (
        "Experience\n- Quillon Studio: Illustrator (Feb '21 - Now)\nDrew covers for 14 books. Briefed the printers.\n"
        "- Freelance Designer (2018 - 2021)\nMade logos for local shops.",
        [("Illustrator", "Quillon Studio", 2), ("Freelance Designer", "", 1)],
    ),
    "a team after the title": (
        "Experience\nDirector, Product Marketing, Norvale, 2021 - 2024\n- Launched 3 products\n"
        "Software Engineer II, Fraud Tools\nBrindle | Boston, MA\tMay 2018 - May 2021\n- Shipped rules",
        [("Director, Product Marketing", "Norvale", 1), ("Software Engineer II, Fraud Tools", "Brindle", 1)],
    ),
    "no dates": (
        "Experience\nAccountant, Norvale LLP\n- Closed the books\nBookkeeper, Brindle\n- Ran payroll",
        [("Accountant", "Norvale LLP", 1), ("Bookkeeper", "Brindle", 1)],
    ),
    "a break is nobody's job": (
        "Experience\nNorvale\nParalegal, 2022 - 2024\n- Drafted motions\nCareer break, 2020 - 2022\n"
        "Brindle\nLegal Secretary, 2016 - 2020\n- Kept the docket",
        [("Paralegal", "Norvale", 1), ("Career break", "", 0), ("Legal Secretary", "Brindle", 1)],
    ),
    "dates inside a bullet": (
        "Experience\nAccount Executive, Norvale, 2019 - 2024\n- Top seller 2021-2022\n- President's Club, 2020 - 2023\n"
        "Grew the territory from 2019 to 2021 by adding partners.",
        [("Account Executive", "Norvale", 3)],
    ),
    "typed in lower case": (
        "experience\nsoftware engineer at norvale, 2020-2023\n- built apis\nskills\npython, sql",
        [("software engineer", "norvale", 1)],
    ),
    "skills listed inside each job": (
        "Experience\nData Engineer\nNorvale · Full-time\nJan 2020 - Present · 5 yrs\nSkills: Go · SQL\n"
        "Data Analyst\nBrindle · Contract\nJun 2017 - Dec 2019 · 2 yrs 7 mos",
        [("Data Engineer", "Norvale", 1), ("Data Analyst", "Brindle", 0)],
    ),
    "an aside or a team before the employer": (
        "Career History\nMar 2021 – Date: Staff Nurse (Nights), Norvale Trust\n* Gave medicines\n"
        "Analyst - Payments, Brindle, 2018 - 2020\nSenior Carer with Quillon from 2015 to 2018",
        [("Staff Nurse", "Norvale Trust", 1), ("Analyst", "Brindle", 0), ("Senior Carer", "Quillon", 0)],
    ),
    "an employer named like a job": (
        "Experience\nProduct Manager\nNorvale Assistant\n2020 - 2024\n- Shipped voice search\n"
        "Data Analyst, Brindle, 2017 - 2020\n- Built reports",
        [("Product Manager", "Norvale Assistant", 1), ("Data Analyst", "Brindle", 1)],
    ),
    "one paragraph": (
        "review my resume: Sam Reed. Backend Engineer at Norvale, 2019-2023. Helped migrate billing. "
        "Skills: Python, Go",
        [("Backend Engineer", "Norvale", 1)],
    ),
    "one line a job": (
        "Welder, Brindle Steel, 2018-2022: welded frames for 12 bridges\n"
        "Helper, Norvale, 2016-2018 - cut and ground plate",
        [("Welder", "Brindle Steel", 1), ("Helper", "Norvale", 1)],
    ),
}


def outline(text):
    return [(job.title, job.employer, len(job.bullets)) for job in parse_resume(text).jobs]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_reads_the_jobs_of_each_layout(layout):
    text, jobs = LAYOUTS[layout]
    assert outline(text) == jobs
    assert outline(text.replace("\n", " \r\n\r\n")) == jobs
    assert looks_like_resume(text)


def test_a_bullet_split_by_a_page_break_is_whole():
    parsed = parse_resume(FIVE_JOBS)
    assert parsed.jobs[2].bullets[1].endswith("which ended the weekly missed runs")
    assert (parsed.name, parsed.has_contact, parsed.jobs[0].dates) == ("Priya Raman", True, "Mar 2022 - Present")
    assert parsed.education == ("B.S. Computer Science, Hallam University, 2012",)


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Dana Okafor, RN, BSN", "Dana Okafor"),
        ("Curriculum Vitae\nJosé de la Cruz", "José de la Cruz"),
        ("Resume: Tom Baker", "Tom Baker"),
        ("Mei\nLin", "Mei Lin"),
        ("can you look over my cv?\nMei Lin | mei@example.com", "Mei Lin"),
        ("Senior Accountant", ""),
    ],
)
def test_finds_the_name_or_leaves_it_empty(top, name):
    assert parse_resume(f"{top}\nExperience\nClerk, Norvale, 2020 - 2022").name == name


def test_skills_lose_their_labels_and_leave_out_hobbies():
    text = "Ana Ruiz\nTechnical Skills\nLanguages: Python, C++\nTools: Git | CI/CD\nInterests: Chess, Rowing"
    assert parse_resume(text).skills == ("Python", "C++", "Git", "CI/CD")


def test_a_title_run_into_its_employer_is_marked_unsure():
    assert parse_resume("Experience\nData Analyst Brindle 2017 - 2020\n- Built reports").unsure


def test_does_not_guess_which_of_two_unknown_names_is_the_employer():
    assert outline("Experience\nNorvale | Zymurgy Wrangler | 2020 - 2022\n- Brewed beer") == [("", "", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "can you review my resume?",
        "My resume: is two pages too long?",
        "I was a nurse at Norvale from 2019 to 2023 and now I want a change",
        "Engineer at Norvale 2019-2023",
        "At Norvale, 2019 to 2021, I was the lead engineer.\nWe had an outage.\nI rolled it back and wrote the report.",
        "Ana Ruiz\nana@example.com\nDear Ms. Lee,\nAs Buyer at Norvale (2020-2024) I ran tenders.\nSincerely,\nAna",
        "Hi Sam,\nThanks for applying. Are you free May 12 - May 14?\nDana Lee\nRecruiter, Norvale\ndana@example.com",
        "Backend Engineer\nNorvale\nSkills\n- Go\nExperience\n- 5+ years of experience\nEducation\n- BS\n"
        "jobs@example.com",
        "Summer Intern, Norvale\nJune 2027 - August 2027\nYou will build tools.\nRequirements\n- Python\nApply now",
    ],
)
def test_other_writing_is_not_a_resume(text):
    assert not looks_like_resume(text)


@pytest.mark.parametrize(
    "text",
    [
        "review my resume:\nBackend engineer, 6 years\n- helped migrate billing\n- wrote APIs in Python",
        "Here's my CV\nNurse at Norvale 2019-2023",
        "Ana Ruiz\nana@example.com\nEducation\nBA English, Hallam College, 2026\nSkills\nExcel, Spanish",
    ],
)
def test_a_short_resume_counts(text):
    assert looks_like_resume(text)


LINES = sorted({line for text, _ in LAYOUTS.values() for line in text.splitlines()})


@given(st.lists(st.sampled_from(LINES) | st.text(" ,|-()\t:@.aA2", max_size=12), max_size=25))
def test_every_employer_comes_from_the_text(lines):
    text = "\n".join(lines)
    for job in parse_resume(text).jobs:
        assert all(word in text for word in job.employer.replace(",", " ").split())


@pytest.mark.parametrize(
    ("name", "jobs"),
    [
        (
            "linkedin-title-at-company.pdf",
            [
                ("Product Marketing Manager", "Copper Finch", 1),
                ("Market Analyst", "Norvale", 1),
                ("Project Intern", "Quillon Network Services", 1),
            ],
        ),
        ("resume-date-first.txt", [("Data Engineer", "Norvale", 1), ("Data Analyst", "Quillon", 1)]),
        (
            "resume-hours-in-title.txt",
            [("Test Intern", "Norvale Robotics", 1), ("Math Tutor", "Larkfield Learning Center", 1)],
        ),
    ],
)
def test_no_job_of_an_awkward_file_is_blank_swapped_or_lost(name, jobs):
    resume = parse_resume(read_document(name, (Path(__file__).parents[1] / "cases" / name).read_bytes()))
    assert [(job.title, job.employer, len(job.bullets)) for job in resume.jobs] == jobs
    assert not resume.unsure


def test_a_bullet_split_by_a_page_break_is_still_a_quote():
    bullet = fill(FIVE_JOBS, None, {}).jobs[2].bullets[1]
    assert bullet.endswith("weekly missed runs")
    assert quoted(bullet, FIVE_JOBS)


async def test_basic_mode_says_when_it_is_unsure(talk):
    sure = await talk.say(files={"cv.txt": FIVE_JOBS})
    assert len(talk.bodies(Resume)[0].career.jobs) == 5
    assert not sure.warnings
    unsure = await talk.say(files={"cv.txt": FIVE_JOBS.replace("Junior Engineer | Tessaly", "Zorbel | Tessaly")})
    assert "not sure that I read every job" in whole(unsure)
    assert "not sure that I read every job" in whole(await talk.say("!resume"))
