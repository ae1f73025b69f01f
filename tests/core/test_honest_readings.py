"""A right reading of an awkward message is saved with no question. It is Monday 11 January 2027, in Leeds."""

import random
from datetime import date, timedelta

import pytest
from babel.dates import format_date

from bot.core.money import annual
from bot.core.style import Style
from bot.memory.records import Commitment, Interview, Offer
from bot.memory.values import Money
from tests.scenes import Trial, ahead, book, id_of, in_leeds, on, pay, stamp

TIMES = [
    ("en", on("3/2 at half 9", "02-03", "09:30"), "02-03 09:30"),
    ("en", on("thurs 1430", "01-14", "14:30", weekday="thu"), "01-14 14:30"),
    ("en", on("weds 0930", None, "09:30", weekday="wed"), "01-13 09:30"),
    ("en", on("tues 230pm", None, "14:30", weekday="tue"), "01-12 14:30"),
    ("en", on("3rd of feb", "02-03"), "02-03"),
    ("en", ahead("72 hrs from 6pm thursday", minutes=4320, count_from="2027-01-14T18:00"), "01-17 18:00"),
    ("en", ahead("10 days before 31 March", -10, count_from="2027-03-31"), "03-21"),
    ("pl", ahead("co trzeci dzień od jutra", 1, repeat="daily", every=3), "01-12"),
    ("ar", on("خلال ٣ أيام عمل", "01-14"), "01-14"),
    ("en", ahead("in 2 days, yes 2 days", 2), "01-13"),
    ("ja", on("2月の第2金曜", "02-12"), "02-12"),
    ("es", on("el 2º viernes de febrero", "02-12"), "02-12"),
    ("en", on("the 28th @ 2.15pm", "01-28", "14:15"), "01-28 14:15"),
    ("en", on("week on Friday", "01-22", weekday="fri"), "01-22"),
    ("en", ahead("a week on friday", 7, weekday="fri"), "01-22"),
    ("en", on("2 weeks on Thursday at 10", "01-28", "10:00", weekday="thu"), "01-28 10:00"),
    ("en", on("end of the month", "01-31"), "01-31"),
    ("en", on("before March", "02-28"), "02-28"),
    ("en", ahead("EOD", 0, "17:00"), "01-11 17:00"),
    ("en", on("COB fri", "01-15", "17:00", weekday="fri"), "01-15 17:00"),
    ("en", ahead("tomorrow 10-11am", 1, "10:00"), "01-12 10:00"),
    ("en", on("14 Jan, 11:30–1:00pm", "01-14", "11:30"), "01-14 11:30"),
    ("en", on("Friday between 2 and 4", "01-15", "14:00", weekday="fri"), "01-15 14:00"),
    ("en", on("Jan 20th from 9am to 12pm", "01-20", "09:00"), "01-20 09:00"),
    ("en", ahead("in a fortnight", 14), "01-25"),
    ("en", on("in 3 business days", "01-14"), "01-14"),
    ("en", on("in 5 working days", "01-18"), "01-18"),
    ("en", ahead("in 10 working days", 14), "01-25"),
    ("en", on("within 3-5 business days", "01-18"), "01-18"),
    ("en", ahead("in 2 or 3 days", 2), "01-13"),
    ("en", on("in 2 months", "03-11"), "03-11"),
    ("en", ahead("in a month", 30, date="2027-02-11"), "02-11"),
    ("en", ahead("in 3 wks", 21), "02-01"),
    ("en", ahead("in 48 hrs", minutes=2880), "01-13 10:00"),
    ("en", ahead("in 1.5 hours", minutes=90), "01-11 11:30"),
    ("en", ahead("in 1/2 an hour", minutes=30), "01-11 10:30"),
    ("en", ahead("in 2h15", minutes=135), "01-11 12:15"),
    ("en", ahead("in 20", minutes=20), "01-11 10:20"),
    ("en", ahead("in 2 hours", None, "12:00", minutes=120), "01-11 12:00"),
    ("en", ahead("2moro at 9", 1, "09:00"), "01-12 09:00"),
    ("en", ahead("2nite", 0, "19:00"), "01-11 19:00"),
    ("en", on("b4 friday", "01-15", weekday="fri"), "01-15"),
    ("en", ahead("tmrw morning", 1, "09:00"), "01-12 09:00"),
    ("en", ahead("in 3 days in the evening", 3, "19:00"), "01-14 19:00"),
    ("en", on("quarter to 3", None, "14:45"), "01-11 14:45"),
    ("en", on("10 to 5", None, "16:50"), "01-11 16:50"),
    ("en", on("20 past 4", None, "16:20"), "01-11 16:20"),
    ("en", on("at 8", None, "08:00"), "01-12 08:00"),
    ("en", on("nine forty five on wensday", "01-13", "09:45", weekday="wed"), "01-13 09:45"),
    ("en", on("friday night at 1am", "01-16", "01:00", weekday="fri"), "01-16 01:00"),
    ("en", on("midnight on the 15th", "01-16", "00:00"), "01-16 00:00"),
    ("en", on("12pm sat", "01-16", "12:00", weekday="sat"), "01-16 12:00"),
    ("en", on("03/02/27 9:00", "02-03", "09:00"), "02-03 09:00"),
    ("en", on("2027-01-14 21:00 UTC", "01-14", "21:00", zone="UTC"), "01-14 21:00"),
    ("en", on("Thu 9pm PT", "01-14", "21:00", weekday="thu", zone="America/Los_Angeles"), "01-15 05:00"),
    ("en", on("20 Jan 4pm UTC+5:30", "01-20", "16:00", zone="Asia/Kolkata"), "01-20 10:30"),
    ("en", on("next week", "01-18", until="2027-01-24"), "01-18"),
    ("en", on("w/c 18th", "01-18", until="2027-01-22"), "01-18"),
    ("en", on("mondays and thursdays at 6", "01-14", "18:00", weekday="thu", repeat="weekly"), "01-14 18:00"),
    ("en", on("every 2 weeks from Sunday", "01-17", weekday="sun", repeat="fortnightly"), "01-17"),
    ("en", ahead("daily at 7pm for 10 days", 0, "19:00", repeat="daily", until="2027-01-20"), "01-11 19:00"),
    ("en", on("mon-fri at 8:15", "01-12", "08:15", repeat="weekdays"), "01-12 08:15"),
    ("en", on("1st of every month", "02-01", repeat="monthly"), "02-01"),
    ("en", on("jueves at 4", "01-14", "16:00", weekday="thu"), "01-14 16:00"),
    ("en", on("Jan 14 at 2pm ET / 11am PT", "01-14", "14:00", zone="America/New_York"), "01-14 19:00"),
    ("en", on("Jan 14, 2:00 PM to 3:30 PM (GMT-05:00)", "01-14", "14:00", zone="America/New_York"), "01-14 19:00"),
    ("en", ahead("in 1 week at 9am", 7, "09:00"), "01-18 09:00"),
    ("en", on("3rd Thursday of Jan", "01-21", weekday="thu"), "01-21"),
    ("en", on("2nd week of Feb", "02-08", until="2027-02-14"), "02-08"),
    ("id", on("minggu depan", "01-18", until="2027-01-22"), "01-18"),
    ("de", on("am 2. März um 11:00", "03-02", "11:00"), "03-02 11:00"),
    ("de", on("Do. halb 10", "01-14", "09:30", weekday="thu"), "01-14 09:30"),
    ("de", on("am 14.1. von 14 bis 15 Uhr", "01-14", "14:00"), "01-14 14:00"),
    ("de", on("um 3 am Freitag", "01-15", "15:00", weekday="fri"), "01-15 15:00"),
    ("de", on("montags um 18.30 Uhr", "01-11", "18:30", weekday="mon", repeat="weekly"), "01-11 18:30"),
    ("es", on("el jueves a las 16:00", "01-14", "16:00", weekday="thu"), "01-14 16:00"),
    ("es", ahead("pasado mañana a las 5 y media", 2, "17:30"), "01-13 17:30"),
    ("es", on("el 5 de mayo a las 3 menos 10", "05-05", "14:50"), "05-05 14:50"),
    ("fr", on("mardi 19 à 9h30", "01-19", "09:30", weekday="tue"), "01-19 09:30"),
    ("fr", ahead("dans 15 jours", 15), "01-26"),
    ("pt", on("sexta às 10h", "01-15", "10:00", weekday="fri"), "01-15 10:00"),
    ("ru", on("в пятницу в 7 вечера", "01-15", "19:00", weekday="fri"), "01-15 19:00"),
    ("pl", on("w środę o 12", "01-13", "12:00", weekday="wed"), "01-13 12:00"),
    ("tr", on("cumartesi 10'da", "01-16", "10:00", weekday="sat"), "01-16 10:00"),
    ("ja", on("１月２０日（水）１４時半", "01-20", "14:30", weekday="wed"), "01-20 14:30"),
    ("ja", on("来週の金曜10時から11時", "01-22", "10:00", weekday="fri"), "01-22 10:00"),
    ("zh", on("下周三下午3点", "01-20", "15:00", weekday="wed"), "01-20 15:00"),
    ("zh", on("十一月二日", "11-02"), "11-02"),
    ("ko", on("2월 3일 오후 2시", "02-03", "14:00"), "02-03 14:00"),
    ("th", on("วันศุกร์ที่ ๑๕ มกราคม ๒๕๗๐ เวลา ๑๐:๐๐", "01-15", "10:00", weekday="fri"), "01-15 10:00"),
    ("th", ahead("พรุ่งนี้ 2 ทุ่ม", 1, "20:00"), "01-12 20:00"),
    ("hi", on("गुरुवार को साढ़े ३ बजे", "01-14", "15:30", weekday="thu"), "01-14 15:30"),
    ("hi", on("Friday ko 11 baje", "01-15", "11:00", weekday="fri"), "01-15 11:00"),
    ("ar", on("الخميس ١٤ يناير الساعة ٤:٣٠", "01-14", "16:30", weekday="thu"), "01-14 16:30"),
    ("vi", on("9 giờ ngày 3 tháng 2", "02-03", "09:00"), "02-03 09:00"),
]
# Of an interview on Tuesday 19 January at 14:00.
MOVES = [
    ("Norvale switched my interview to the 28th", on("the 28th", "01-28"), "01-28 14:00"),
    ("they pushed it back an hour", ahead("back an hour", count_from="it", minutes=60), "01-19 15:00"),
    ("30 mins earlier now", ahead("30 mins earlier", count_from="it", minutes=-30), "01-19 13:30"),
    ("back an hour to 3pm", ahead("back an hour to 3pm", count_from="it", minutes=60), "01-19 15:00"),
    ("slipped 2 days", ahead("2 days", 2, count_from="it"), "01-21 14:00"),
    ("slipped 2 days", on("2 days", "01-21"), "01-21 14:00"),
    ("same time a week later", ahead("a week later", 7, count_from="it"), "01-26 14:00"),
    ("make it Thursday", on("Thursday", "01-21", weekday="thu"), "01-21 14:00"),
    ("make it Thursday", on("Thursday", "01-21", "14:00", weekday="thu"), "01-21 14:00"),
    ("moved from tues to fri", on("from tues to fri", "01-22", weekday="fri"), "01-22 14:00"),
    ("its 4 not 2", on("4 not 2", None, "16:00"), "01-19 16:00"),
    ("from 2pm to 4pm", on("from 2pm to 4pm", None, "16:00"), "01-19 16:00"),
    ("the 20th not the 19th", on("the 20th not the 19th", "01-20"), "01-20 14:00"),
    ("at 3, no wait 5pm", on("5pm", None, "17:00"), "01-19 17:00"),
    ("my 2pm is now tomorrow", ahead("tomorrow", 1), "01-12 14:00"),
    ("it's 9am Eastern", on("9am Eastern", None, "09:00", zone="America/New_York"), "01-19 14:00"),
]
PAY = [
    ("th", pay("ห้าหมื่นห้า", 55_000, "THB", "month"), 660_000),
    ("th", pay("ครึ่งแสน", 50_000, "THB", "month"), 600_000),
    ("ar", pay("١٤ ألف ونص", 14_500, "SAR", "month"), 174_000),
    ("pl", pay("16,5 tys. plus trzynastka", 16_500, "PLN", "month", payments=13), 214_500),
    ("en", pay("forty two and a half grand", 42_500), 42_500),
    ("pt", pay("7 mil e quinhentos", 7500, "BRL", "month"), 90_000),
    ("en", pay("85", 85_000), 85_000),
    ("en", pay("forty one fifty an hour, 32 hrs", 41.5, None, "hour", hours=32), 69_056),
    ("en", pay("40k for 40 hours", 40_000, hours=40), 40_000),
    ("en", pay("£42.5k", 42_500, "GBP"), 42_500),
    ("en", pay("45 grand", 45_000), 45_000),
    ("en", pay("six figures", 100_000), 100_000),
    ("en", pay("6 figures", 100_000), 100_000),
    ("en", pay("one fifty", 150_000), 150_000),
    ("en", pay("a hundred and twenty grand", 120_000), 120_000),
    ("en", pay("eighty-five thousand", 85_000), 85_000),
    ("en", pay("twenty two fifty an hour", 22.5, None, "hour"), 43_875),
    ("en", pay("120-140k", 120_000), 120_000),
    ("en", pay("$150K", 150_000, "USD"), 150_000),
    ("en", pay("70k euros", 70_000, "EUR"), 70_000),
    ("en", pay("$20.50 an hour, 25 hours a week", 20.5, "USD", "hour", hours=25), 26_650),
    ("en", pay("$41/hr for 3 12s", 41, "USD", "hour", hours=36), 76_752),
    ("en", pay("£19 ph full time", 19, "GBP", "hour", hours=37.5), 37_050),
    ("en", pay("£450pd, three days a week", 450, "GBP", "day", days=3), 70_200),
    ("en", pay("40k pro rata 0.8 FTE", 40_000, None, "year", pro_rata=True, days=4), 32_000),
    ("en", pay("$2,300 biweekly", 2300, "USD", "fortnight"), 59_800),
    ("en", pay("600 quid a week", 600, "GBP", "week"), 31_200),
    ("en", pay("1.2 Cr", 12_000_000, "INR"), 12_000_000),
    ("en", pay("9.5 LPA", 950_000, "INR"), 950_000),
    ("en", pay("₹12,50,000", 1_250_000, "INR"), 1_250_000),
    ("en", pay("1 lakh 20 thousand pm", 120_000, "INR", "month"), 1_440_000),
    ("de", pay("4.500 € brutto", 4500, "EUR", "month"), 54_000),
    ("de", pay("CHF 120'000", 120_000, "CHF"), 120_000),
    ("de", pay("sechzigtausend Euro", 60_000, "EUR"), 60_000),
    ("es", pay("1.800€ en 14 pagas", 1800, "EUR", "month", payments=14), 25_200),
    ("es", pay("treinta y cinco mil euros", 35_000, "EUR"), 35_000),
    ("fr", pay("3 200,50 €", 3200.5, "EUR", "month"), 38_406),
    ("pt", pay("R$ 8 mil", 8000, "BRL", "month"), 96_000),
    ("sv", pay("42000kr", 42_000, "SEK", "month"), 504_000),
    ("ja", pay("月給35万", 350_000, "JPY", "month"), 4_200_000),
    ("ja", pay("月給35万5千円", 355_000, "JPY", "month"), 4_260_000),
    ("ja", pay("年収五百二十万円", 5_200_000, "JPY"), 5_200_000),
    ("zh", pay("月薪2万5，13薪", 25_000, "CNY", "month", payments=13), 325_000),
    ("ko", pay("연봉 1억 2000만원", 120_000_000, "KRW"), 120_000_000),
    ("th", pay("เดือนละ ๔๕,๐๐๐ บาท", 45_000, "THB", "month"), 540_000),
    ("hi", pay("१२ लाख", 1_200_000, "INR"), 1_200_000),
    ("hi", pay("सात लाख", 700_000, "INR"), 700_000),
    ("ar", pay("١٥٬٠٠٠ درهم شهريا", 15_000, "AED", "month"), 180_000),
]
FACTS = [
    ("en", "im a nurse, 6 yrs", "experience", "6 years"),
    ("en", "nurse w 6y exp", "experience", "6 years"),
    ("en", "been at it four years", "experience", "4 years"),
    ("en", "im a sr product mgr", "current_role", "senior product manager"),
    ("en", "want data eng roles", "target_role", "data engineer"),
    ("en", "i kno pyhton", "stack", "Python"),
    ("en", "mostly C++ and Go", "stack", "Go"),
    ("en", "looking in the U.K.", "target_place", "UK"),
    ("en", "i keep failing sys design", "weak_topic", "system design"),
    ("de", "ich suche was als Krankenpflegerin", "target_role", "Krankenpfleger"),
    ("ru", "живу в Москве", "location", "Москва"),
    ("pl", "szukam pracy w Krakowie", "target_place", "Kraków"),
    ("ja", "私は看護師です", "current_role", "看護師"),
    ("ja", "英語を勉強したい", "learning_goal", "英語を勉強する"),
    ("zh", "我是一名数据分析师", "current_role", "数据分析师"),
    ("th", "ฉันเป็นพยาบาลวิชาชีพค่ะ", "current_role", "พยาบาลวิชาชีพ"),
    ("hi", "मैं दिल्ली में शिक्षक हूँ", "current_role", "शिक्षक"),
    ("ar", "أعمل كمهندس برمجيات", "current_role", "مهندس برمجيات"),
]


@pytest.fixture
async def trial(coach):
    await in_leeds(coach)
    await book(coach, "Norvale", on("19 Jan at 2pm", "01-19", "14:00"))
    return Trial(coach)


def outcome(asked, value):
    return asked[0].text if asked else value()


async def test_times(trial):
    def saved(language, when):
        person, asked = trial.read(f"ping Jo {when['said']}", "todos", {"what": "ping Jo", "when": when}, language)
        return outcome(asked, lambda: stamp(person.ledger.of(Commitment)[0][1]))

    assert {when["said"]: got for language, when, wanted in TIMES if (got := saved(language, when)) != wanted} == {}


async def test_moves(coach, trial):
    name = id_of(coach, Interview)

    def saved(text, when):
        when = when | {"count_from": name} if when.get("count_from") == "it" else when
        person, asked = trial.read(text, "interviews", {"id": name, "when": when})
        return outcome(asked, lambda: stamp(person.ledger.records[name].body))

    assert {text: got for text, when, wanted in MOVES if (got := saved(text, when)) != wanted} == {}


async def test_pay(trial):
    def saved(language, base):
        person, asked = trial.read(f"Pell: {base['said']}", "offers", {"company": "Pell", "base": base}, language)
        return outcome(asked, lambda: annual(person.ledger.of(Offer)[0][1].base))

    assert {base["said"]: got for language, base, wanted in PAY if (got := saved(language, base)) != wanted} == {}


async def test_facts(trial):
    def saved(language, text, field, value):
        person, asked = trial.read(text, "facts", {"field": field, "value": value}, language)
        return outcome(asked, lambda: person.ledger.active()[-1].body.value)

    assert {row[1]: got for row in FACTS if (got := saved(*row)) != row[3]} == {}


async def test_other_numbers_in_the_quote_raise_no_alarm(trial):
    morning = on("thursday morning", "01-14", "09:00", weekday="thu")
    cases = [
        ("thursday morning send the 2 refs", "todos", {"what": "send the 2 refs", "when": morning}),
        ("3M 2nd round friday for 1 hour", "interviews", {"company": "3M", "round": "2nd round", "minutes": 60}),
        ("Pell said 52k, L4, start in 6 weeks", "offers", {"company": "Pell", "base": pay("52k", 52_000), "bonus": {}}),
    ]
    cases[1][2]["when"] = on("friday", "01-15", weekday="fri")
    for case in cases:
        person, asked = trial.read(*case)
        assert (asked, bool(person.ledger.before)) == ([], True)


async def test_whatever_a_receipt_writes_can_be_read_back(trial):
    chance = random.Random(1)
    for language in [
        "en",
        "de",
        "es",
        "fr",
        "pt",
        "ru",
        "pl",
        "tr",
        "ja",
        "zh",
        "ko",
        "th",
        "hi",
        "ar",
        "vi",
        "nl",
    ] * 8:
        day, clock = date(2027, 1, 12) + timedelta(chance.randrange(340)), chance.randrange(6 * 60, 24 * 60, 5)
        time = f"{clock // 60:02}:{clock % 60:02}"
        when = on(f"{format_date(day, 'full', language)} {time}", str(day), time)
        person, asked = trial.read(when["said"] + " ping", "todos", {"what": "ping", "when": when}, language)
        assert outcome(asked, lambda: stamp(person.ledger.of(Commitment)[0][1])) == f"{day:%m-%d} {time}"  # noqa: B023

        amount = chance.randrange(2_000_000, 30_000_000) / chance.choice([100, 100, 101]) // 0.25 * 0.25
        base = pay(Style(day, language).money(Money(amount=amount, currency="EUR")), amount, "EUR")
        person, asked = trial.read(f"Pell {base['said']}", "offers", {"company": "Pell", "base": base}, language)
        assert (asked, person.ledger.of(Offer)[0][1].base.amount) == ([], amount)


async def test_a_task_may_have_a_verb_that_was_only_implied(trial):
    def is_saved(text, what):
        return not trial.read(f"{text} friday", "todos", {"what": what, "when": on("friday", "01-15")})[1]

    assert is_saved("I owe Deb my portfolio", "send Deb my portfolio")
    assert is_saved("havent told harthill, will do", "tell harthill")
    assert not is_saved("I owe Deb my portfolio", "send Marcus my portfolio")
    assert not is_saved("I owe Deb my portfolio", "send Deb bank details")
    assert not is_saved("remind me", "resign")


async def test_two_times_may_share_their_words(coach, trial):
    said = "feb 9 AND 10, 10-2 both days"
    days = [{"company": "Pell", "when": on(said, day, "10:00"), "minutes": 240} for day in ("02-09", "02-10")]
    await coach.tell(f"Pell onsite {said}", interviews=days)
    assert [stamp(each) for each in coach.bodies(Interview)[-2:]] == ["02-09 10:00", "02-10 10:00"]
