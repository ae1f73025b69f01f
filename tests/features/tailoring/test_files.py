import io
import subprocess
import sys
import zipfile
from collections import namedtuple

import docx
import pypdfium2 as pdfium
import pytest
from PIL import Image

from bot.documents.text import read_document
from bot.features.tailoring.files import files_of
from bot.memory.pages import Block, Entry, Letterhead, LetterPage, ResumePage, Section

File = namedtuple("File", "name data")


def resume(*bullets, name="Ana Ruiz", language=""):
    body = [Block(kind="bullet", text=text) for text in bullets]
    job = Entry(heading="Engineer", subheading="Acme Bridge and Tunnel Company Limited", dates="2019 – 2024", body=body)
    head = Letterhead(name=name, contact=["ana@example.com", "Leeds"])
    return ResumePage(head=head, sections=[Section(title="Experience", entries=[job])], language=language)


async def made(page, *formats, country="GB", with_picture=False):
    card = await files_of(page, country, formats, with_picture=with_picture)
    return [File(*each) for each in card.files.items()]


async def both(page):
    pdf, word = await made(page, "pdf", "word")
    return pdf, word


@pytest.mark.parametrize(
    "text",
    ['C# and $150k on *nix, #read("a.txt") <b> @me \\ // -- "fit"', "Łukasz Nguyễn Ọlá Дмитрий Σοφία 5µs 1º €3 → ½"],
)
async def test_text_comes_back_as_it_was_written(text):
    for file in await both(resume(text)):
        assert text in read_document(file.name, file.data)


@pytest.mark.parametrize("name", ["王伟", "प्रिया शर्मा", "محمد علي", "דנה כהן", "สมชาย", "Ana 🚀"])
async def test_what_the_fonts_cannot_draw_gets_a_reason_and_still_goes_into_word(name):
    card = await files_of(resume("Led a team", name=name), "US", ["pdf"])
    (why,), (word,) = card.remarks, card.files.values()
    assert set() < set(why.text.partition("such as “")[2].removesuffix("”.")) <= set(name)
    assert docx.Document(io.BytesIO(word)).paragraphs[0].text == name


async def test_text_that_runs_off_the_page_is_not_sent():
    card = await files_of(resume("W" * 200), "US")
    assert (list(card.files), "wasn't all there" in card.remarks[0].text) == (["Ana-Ruiz-Resume.docx"], True)


async def test_a_few_lines_over_are_fitted_and_many_are_refused():
    assert "has 1 page." in (await files_of(resume(*["Led a team"] * 44), "US")).text


@pytest.mark.parametrize(("country", "width"), [("US", 612), ("CA", 612), ("DE", 595), ("", 595)])
async def test_the_paper_is_the_countrys(country, width):
    picture, pdf, word = await made(resume("Led"), "pdf", "word", country=country, with_picture=True)
    assert round(pdfium.PdfDocument(pdf.data)[0].get_width()) == width
    assert round(docx.Document(io.BytesIO(word.data)).sections[0].page_width.pt) == width
    assert Image.open(io.BytesIO(picture.data)).convert("L").getextrema()[0] < 100


async def test_word_uses_its_own_styles():
    (word,) = await made(resume("Led a team"), "word")
    styles = [each.style.name for each in docx.Document(io.BytesIO(word.data)).paragraphs]
    assert styles == ["Title", "Contact", "Heading 1", "Heading 2", "Details", "List Bullet"]


async def test_names_and_metadata_say_only_whose_it_is():
    pdf, word = await both(resume("Led a team", name="Ana/Ruiz"))
    assert (pdf.name, word.name) == ("Ana-Ruiz-Resume.pdf", "Ana-Ruiz-Resume.docx")
    metadata = pdfium.PdfDocument(pdf.data).get_metadata_dict(skip_empty=True)
    assert {key: each for key, each in metadata.items() if "Typst" not in each} == dict.fromkeys(
        ["Title", "Author"], "Ana/Ruiz"
    )
    assert [each for each in zipfile.ZipFile(io.BytesIO(word.data)).namelist() if "docProps" in each] == [
        "docProps/core.xml"
    ]
    assert [each.text for each in docx.Document(io.BytesIO(word.data)).core_properties._element] == ["Ana/Ruiz"] * 2


async def test_control_characters_a_bad_language_and_no_name_do_no_harm():
    for file in await both(resume("Led\x00 a\x0bteam\ufffe", name="", language="english!")):
        assert "Led a team" in read_document(file.name, file.data)


async def test_a_letter_comes_in_both_formats():
    lines = ["Ana Ruiz", "3 March 2027", "Acme", "Dear Sam,", "I build bridges.", "Yours,", "Ana Ruiz"]
    letter = LetterPage(
        head=Letterhead(name=lines[0]),
        date=lines[1],
        recipient=[lines[2]],
        greeting=lines[3],
        paragraphs=[lines[4]],
        closing=lines[5],
    )
    for file in await both(letter):
        assert file.name.startswith("Ana-Ruiz-Cover-Letter.")
        assert read_document(file.name, file.data).splitlines() == lines


def test_the_libraries_are_loaded_only_when_a_file_is_made():
    code = "import sys, bot.features.tailoring.files; print({'typst', 'docx', 'pypdfium2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
