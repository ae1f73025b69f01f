import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.scams import scam_in
from bot.core.quotes import quoted

SCAMS = [
    ("We will mail you a check to purchase your home office equipment.", "check"),
    ("they're sending me a check for a laptop", "check"),
    ("Deposit the check and wire the balance to our vendor", "check"),
    ("A refundable training fee of $150 applies.", "Paying"),
    ("they want me to pay $200 for training", "Paying"),
    ("do i have to pay for a starter kit", "Paying"),
    ("There is a $45 registration fee", "Paying"),
    ("they asked for $99 upfront", "Paying"),
    ("Your interview will be conducted via Telegram.", "chat"),
    ("the whole interview was over text", "chat"),
    ("Add our manager on WhatsApp to get started", "chat"),
    ("they asked for my SSN before the interview", "Bank details"),
    ("To proceed, send your full name, address and bank account number.", "Bank details"),
    ("they want my bank details and I haven't had an offer yet", "Bank details"),
    ("Please share the verification code we sent", "password"),
    ("You will receive packages at your home and ship them on.", "reshipping"),
    ("its a reshipping job", "reshipping"),
    ("You'll process payments through your personal account", "Moving money"),
    ("my new boss wants me to buy gift cards", "Gift cards"),
    ("Top up 50 USDT to continue", "crypto"),
    ("Earn commission by rating hotels", "tasks"),
    ("Complete 40 tasks a day to unlock your bonus", "tasks"),
    ("I got hired without an interview", "no interview"),
    ("No experience, no interview needed!", "no interview"),
    ("they offered me the job and never interviewed me", "no interview"),
    ("Write to norvale.recruiting@gmail.com", "free email"),
    ("the recruiter is using a gmail address", "free email"),
    ("Earn $500 a day from your phone", "High pay"),
    ("You earn more when you recruit friends", "recruiting"),
]
HONEST = [
    "We never ask for payment, and we never conduct interviews on Telegram.",
    "You will not be asked to pay an application fee.",
    "We do not send checks or ask you to buy gift cards.",
    "Norvale will not ask you to deposit a check, buy equipment from our vendor, or pay a training fee.",
    "Beware of anyone who sends a check to buy equipment.",
    "They didn't ask for my SSN before the interview.",
    "There is no registration fee.",
    "An offer depends on a background check. We provide a laptop and pay for training.",
    "Pass a check of your references, and we'll order your laptop.",
    "Please provide your bank details for payroll before your first day.",
    "You will support customers by phone, email and WhatsApp.",
    "Build systems that send bitcoin payments at scale.",
    "Receive packages at the loading dock and reship damaged items.",
    "Dana Reyes, HR manager. dana.reyes@gmail.com",
    "chr.olsen@gmail.com",
    "The interview is on Zoom, and we'll send the rest of the details soon.",
    "Nobody is hired without an interview.",
    "We pay the application fee for your nursing license.",
    "Benefits packages include work from home days and forward-looking training.",
    "I passed the check and they shipped my laptop",
    "they want $120k candidates to start in May",
    "",
]


@pytest.mark.parametrize(("text", "words"), SCAMS)
def test_a_sign_is_named(text, words):
    assert any(words in sign for sign in scam_signs(text))
    assert quoted(scam_in(text).quote, text)


@pytest.mark.parametrize("text", HONEST)
def test_ordinary_wording_and_warnings_show_none(text):
    assert scam_signs(text) == []


def test_a_reassurance_does_not_cancel_a_demand():
    assert scam_signs("We never charge for interviews, but you must pay $80 for training.")


@given(st.lists(st.sampled_from([text for text, _ in SCAMS] + HONEST), max_size=6))
def test_a_message_shows_each_sign_of_its_paragraphs_once(paragraphs):
    expected = {sign for paragraph in paragraphs for sign in scam_signs(paragraph)}
    assert sorted(scam_signs("\n\n".join(paragraphs))) == sorted(expected)


def test_a_sign_is_found_at_the_end_of_a_long_paste():
    assert scam_signs("send the " * 11_000 + "\n\nNo interview needed") == ["Hired with no interview"]


async def test_a_scam_is_pointed_out(talk):
    reply = await talk.say("they hired me over Telegram and are sending a check to buy equipment. is this legit?")
    assert "may be a scam" in reply.text


async def test_a_scam_in_an_email_is_pointed_out(talk):
    reply = await talk.say(files={"mail.txt": "Dear Ana,\nWe'll mail you a check to purchase your equipment.\nRegards"})
    assert ("may be a scam" in reply.text, reply.saved) == (True, ())


def scam_signs(text):
    return list(found.signs) if (found := scam_in(text)) else []
