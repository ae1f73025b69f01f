import asyncio
import re
from pathlib import Path

import pytest
import yaml

from bot.config import SetupError
from bot.core.messages import MAX_FILE_BYTES, NOT_STORED, FetchFailed, Form, Unreachable
from bot.memory.letters import Attachment, Button, File, Reply
from bot.platforms import slack_files
from bot.platforms.slack_blocks import pages
from bot.platforms.slack_events import as_typed
from bot.slack_app import SCOPES, SlackApp
from tests.standins.chat import RecordingDesk, until
from tests.standins.slack import APP_TOKEN, BOT_TOKEN, TEAM, FakeSlack, slack_user

NOTED = Reply(text="Noted.", mode="model", buttons=(Button(id="e1", label="Edit", form=True),))


@pytest.fixture
def desk():
    return RecordingDesk(NOTED)


@pytest.fixture
async def chat(desk):
    async with slack_user(desk, desk.attach) as chat:
        yield chat


@pytest.fixture
def slack(chat):
    return chat.server


@pytest.fixture
async def to(chat, desk):
    desk.replies = ()
    await chat.say("hi")
    return desk.received[0].address


@pytest.mark.parametrize(
    ("bot_token", "app_token", "named"),
    [
        ("xoxb-no", APP_TOKEN, "SLACK_BOT_TOKEN"),
        (BOT_TOKEN, "xapp-no", "SLACK_APP_TOKEN"),
        (APP_TOKEN, BOT_TOKEN, "swapped"),
    ],
)
@pytest.mark.parametrize("step", [SlackApp.start, SlackApp.check])
async def test_a_bad_token_is_named(desk, bot_token, app_token, named, step):
    async with FakeSlack().running() as slack:
        with pytest.raises(SetupError, match=named):
            await step(SlackApp(desk, bot_token, app_token, f"{slack.url}/api"))


async def test_missing_scopes_are_named(chat, slack):
    slack.scopes = [scope for scope in slack.scopes if not scope.startswith("files")]
    with pytest.raises(SetupError, match="lacks files:read, files:write: "):
        await chat.adapter.check()


async def test_an_outage_is_not_blamed_on_a_token(desk):
    async with FakeSlack().running() as slack:
        slack.faults["auth.test"] = [503]
        with pytest.raises(SetupError, match="cannot be reached"):
            await SlackApp(desk, BOT_TOKEN, APP_TOKEN, f"{slack.url}/api/").start()


async def test_the_ack_waits_for_the_store(slack, desk):
    stored = asyncio.Event()
    desk.before_storing = lambda _: stored.wait()
    envelope = await slack.event(slack.message("hi"), wait=False)
    await slack.event({"type": "app_home_opened", "user": slack.user_id("ben")})
    assert envelope not in slack.acks
    stored.set()
    await until(lambda: envelope in slack.acks)
    await desk.idle()


async def test_an_event_that_was_not_stored_is_not_acked_and_its_redelivery_has_the_same_id(slack, desk):
    tried = []

    async def fail_once(incoming):
        tried.append(incoming.address.event_id)
        if len(tried) == 1:
            raise OSError

    desk.before_storing, message = fail_once, slack.message("hi")
    first = await slack.event(message, wait=False)
    await slack.event(message)
    await desk.idle()
    assert first not in slack.acks
    assert tried[0] == tried[1]


async def test_bots_edits_and_channel_chatter_are_acked_and_ignored(slack, desk):
    for event in (
        slack.message("hi", bot_id="B1"),
        slack.message("hi", channel_type="channel"),
        slack.message("hi", channel_type="mpim"),
        slack.message("pinned", subtype="pinned_item"),
        {"type": "message", "channel_type": "im", "subtype": "message_changed", "message": slack.message("new")},
        {"type": "message", "channel_type": "im", "subtype": "message_deleted"},
        {"type": "tokens_revoked", "tokens": {"oauth": ["U1"]}},
    ):
        await slack.event(event)
    assert (desk.received, desk.removed, len(slack.acks)) == ([], [], 7)


async def test_removal_is_reported(slack, desk):
    await slack.event({"type": "app_uninstalled"})
    await slack.event({"type": "tokens_revoked", "tokens": {"bot": ["U0COACH"]}}, enterprise_id="E1")
    assert desk.removed == [("slack", TEAM), ("slack", "E1")]


async def test_a_login_shows_that_the_app_is_back(slack, desk, chat):
    await slack.event({"type": "app_uninstalled"})
    await chat.adapter.stop()
    await chat.adapter.start()
    assert not desk.removed


async def test_the_organisation_outranks_the_workspace(chat, slack, desk):
    await chat.say("hi")
    await slack.event(slack.message("hi"), authorizations=[{"enterprise_id": "E1", "team_id": TEAM}])
    await desk.idle()
    assert [each.address.identity.scope for each in desk.received] == [TEAM, "E1"]


async def test_replies_clicks_and_forms_keep_their_thread(chat, slack, desk):
    await slack.event(slack.message("hi", thread_ts="1.5"))
    await chat.look()
    await chat.press("Edit")
    desk.forms["e1"] = Form(title="Edit", text="")
    desk.replies = [Reply(text="Here.", files=(File(name="a.txt", data=b"a"),))]
    await chat.press("Edit", text="new")
    assert [each.address.thread for each in desk.received] == ["1.5"] * 3
    assert [message.thread for message in slack.messages] == ["1.5"] * 4


async def test_a_click_on_a_threads_first_message_stays_at_the_top(chat, slack, desk):
    (message,) = (await chat.say("hi")).messages
    message.thread = message.id
    await chat.press("Edit")
    assert desk.received[-1].address.thread == ""


async def test_coach_takes_a_command_a_sentence_or_nothing(chat, desk):
    meant = {
        " ": "!help",
        "Forget my floor": "!Forget my floor",
        "!forget my floor": "!forget my floor",
        "memroy": "!memroy",
        "snooze 2 tomorrow": "!snooze 2 tomorrow",
        "what should I do next?": "what should I do next?",
    }
    for typed in meant:
        await chat.slash(typed)
    assert [each.text for each in desk.received] == list(meant.values())


async def test_emoji_arrive_as_themselves(slack, desk):
    emoji = [
        {"type": "emoji", "name": "+1", "unicode": "1f44d"},
        {"type": "emoji", "name": "+1", "unicode": "1f44d-1f3fd", "skin_tone": 4},
        {"type": "emoji", "name": "our-logo"},
    ]
    blocks = [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": emoji}]}]
    await slack.say_markup(":+1: :+1::skin-tone-4: :our-logo: 10:30:00", blocks=blocks)
    await desk.idle()
    assert desk.received[0].text == "👍 👍🏽 :our-logo: 10:30:00"


async def test_a_command_in_a_dm_with_a_colleague_is_answered_to_the_caller_only(chat, slack):
    await slack.slash("memory", channel="D0COLLEAGUE")
    assert [message.ephemeral for message in (await chat.look()).messages] == [True]
    assert slack.called("chat.postMessage") == []


async def test_an_expired_response_url_falls_back_to_the_dm(chat, slack, desk):
    await chat.slash("memory", in_channel=True)
    slack.response_urls.clear()
    await chat.adapter.send(desk.received[0].address, NOTED)
    assert [message.channel for message in (await chat.look()).messages] == [slack.dm("ana")]


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("see <https://norvale.example/a?b=1&amp;c=2>", "see https://norvale.example/a?b=1&c=2"),
        (
            "<http://Node.js|Node.js> and <https://norvale.example|this job>",
            "Node.js and this job (https://norvale.example)",
        ),
        ("<mailto:a@b.example|a@b.example> <tel:5550100|555-0100>", "a@b.example 555-0100"),
        ("<@U123> in <#C1|jobs> <!here>", "@someone in #jobs @here"),
        ("&lt;b&gt; &amp;lt;", "<b> &lt;"),
    ],
)
def test_slacks_markup_is_undone(sent, typed):
    assert as_typed(sent) == typed


async def test_nothing_pings_or_unfurls(chat, slack, to):
    loud = "Norvale <!channel> <@U1> <#C1> <!subteam^S1> @here @everyone https://norvale.example"
    await chat.adapter.show(to, "")
    await chat.showing("Thinking")
    await chat.adapter.show(to, loud)
    await chat.showing("Norvale")
    await chat.adapter.send(to, Reply(text=loud, saved=(loud,), buttons=(Button(id="1", label=loud),)))
    await until(lambda: len(slack.messages) == 1)
    posts, edits = slack.called("chat.postMessage"), slack.called("chat.update")
    assert not re.search(r"<[!@#]|@here|@everyone", str(posts + edits))
    assert "norvale.example" not in str(edits[0]) + edits[-1]["text"]
    assert {(post["text"], post["unfurl_links"], post["unfurl_media"]) for post in posts} == {
        ("New message", False, False)
    }
    assert edits[-1]["blocks"][1]["elements"][0]["type"] == "plain_text"
    assert ["https://norvale.example" in message.text for message in slack.messages] == [True]


async def test_a_429_is_waited_out(chat, slack):
    slack.faults["chat.postMessage"] = [429]
    assert (await chat.say("hi")).text == "Noted."


async def test_at_the_edit_limit_the_words_wait_and_are_never_posted(chat, slack, to, monkeypatch):
    monkeypatch.setattr("random.random", lambda: 0)
    slack.faults["chat.update"] = [429] * 5
    await chat.adapter.send(to, NOTED)
    assert [(each.text, "Noted" in each.preview) for each in slack.messages] == [("Noted.", False)]


@pytest.mark.parametrize("in_channel", [False, True])
async def test_a_screen_reader_gets_the_words_the_small_print_and_the_buttons(chat, desk, in_channel):
    desk.replies = [NOTED.model_copy(update={"text": "## Pay\n**R&D** pays 5\\*3", "saved": ("Nurse",)})]
    (message,) = (await chat.slash("memory", in_channel=in_channel)).messages
    assert message.spoken.startswith("Pay\nR&amp;D pays 5*3\n✓ Nurse") and message.spoken.endswith("Edit")
    assert message.ephemeral == in_channel


async def test_a_screen_reader_gets_all_of_a_long_answer(chat, desk):
    desk.replies = [Reply(text="A sentence. " * 1000, warnings=("Careful. " * 300,))]
    spoken = " ".join(each.spoken for each in (await chat.say("hi")).messages)
    assert (spoken.count("sentence"), spoken.count("Careful")) == (1000, 300)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("See https://n.example/a_(b)?c=1.", "See [n.example/a_(b)?c=1](https://n.example/a_(b)?c=1)."),
        ("[the job](https://n.example/a)", "the job ([n.example/a](https://n.example/a))"),
        ("(<https://n.example>)", "([n.example](https://n.example))"),
        ("`https://n.example`\n```\nhttps://n.example\n```", "`https://n.example`\n```\nhttps://n.example\n```"),
    ],
)
def test_a_link_is_labelled_with_its_address_so_that_it_does_not_unfurl(written, sent):
    assert pages(Reply(text=written, mode="model")) == [[{"type": "markdown", "text": sent}]]


async def test_a_429_on_an_upload_is_waited_out(chat, slack, to, monkeypatch):
    monkeypatch.setattr("random.random", lambda: 0)
    slack.faults |= {"files.getUploadURLExternal": [429], "files.completeUploadExternal": [429]}
    await chat.adapter.send(to, Reply(text="Here.", files=(File(name="a.csv", data=b"a"),)))
    assert len((await chat.look()).files) == 1


async def test_when_the_store_stays_down_the_person_is_told_once_and_slack_keeps_trying(chat, slack, desk):
    tries = []

    async def fail(incoming):
        tries.append(incoming)
        raise OSError

    desk.before_storing, message = fail, slack.message("hi")
    for retry in range(3):
        await slack.event(message, wait=False, retry=retry)
    await until(lambda: len(tries) == 3)
    await chat.showing("can't take that in")
    assert slack.acks == []
    desk.before_storing = None
    await slack.event(message, retry=3)
    assert [each.text for each in (await chat.look()).messages] == [NOT_STORED.text, "Noted."]


async def test_a_closed_account_is_unreachable(chat, slack, to):
    slack.faults["chat.postMessage"] = ["channel_not_found"]
    with pytest.raises(Unreachable):
        await chat.adapter.send(to, NOTED)


async def test_the_time_zone_comes_from_the_profile(chat, slack, to):
    slack.faults["users.info"] = ["missing_scope"]
    assert [await chat.adapter.timezone(to.identity) for _ in range(2)] == [None, "America/Los_Angeles"]


async def test_a_file_given_only_by_id_is_looked_up(chat, slack, desk):
    slack.files["F1"] = b"text"
    await slack.event(slack.message("", subtype="file_share", files=[{"id": "F1", "file_access": "check_file_info"}]))
    await desk.idle()
    assert await chat.adapter.fetch(desk.received[0].attachments[0]) == b"text"
    assert slack.downloads == [f"Bearer {BOT_TOKEN}"]


async def test_a_download_follows_enterprise_grid_to_its_second_host(chat, slack, monkeypatch):
    async with FakeSlack().running() as origin:
        monkeypatch.setattr(slack_files, "_HOSTS", (origin.url,))
        origin.files["F1"], slack.file_origin = b"text", origin.url
        assert await chat.adapter.fetch(Attachment(name="cv.txt", size=4, ref=f"{slack.url}/files/F1")) == b"text"


def test_only_slacks_own_file_hosts_are_trusted():
    good = ["https://files.slack.com/a", "https://files-origin.slack.com/a"]
    bad = ["http://files.slack.com/a", "https://files.slack.com.example/a", "https://files.slack.com@n.example/a"]
    assert [url for url in good + bad if slack_files.is_slacks(url, "https://slack.com/api/")] == good


async def test_a_redirect_loop_ends(chat, slack):
    slack.file_origin = f"{slack.url}/files/F1#"
    with pytest.raises(FetchFailed):
        await chat.adapter.fetch(Attachment(name="cv.txt", size=4, ref=f"{slack.url}/files/F1"))


async def test_the_token_reaches_no_other_host_even_by_redirect(chat, slack):
    async with FakeSlack().running() as other:
        other.files["F1"], elsewhere = b"text", f"{other.url}/files/F1"
        slack.file_origin = other.url
        disguised = elsewhere.replace("//", f"//{slack.url.removeprefix('http://')}@")
        for ref in (elsewhere, disguised, f"{slack.url}/files/F1"):
            with pytest.raises(FetchFailed):
                await chat.adapter.fetch(Attachment(name="cv.txt", size=4, ref=ref))
        assert other.downloads == []


@pytest.mark.parametrize(
    "body", [b"\n<!DOCTYPE html><title>Sign in</title>", b"x" * (MAX_FILE_BYTES + 1)], ids=["login", "big"]
)
async def test_a_login_page_or_an_oversized_body_is_not_the_file(chat, slack, body):
    slack.files["F1"] = body
    with pytest.raises(FetchFailed):
        await chat.adapter.fetch(Attachment(name="cv.txt", size=900, ref=f"{slack.url}/files/F1"))


async def test_a_saved_web_page_is_not_taken_for_a_login_page(chat, desk):
    await chat.say("", files=[("posting.html", b"<html>Nurse</html>")])
    assert await chat.adapter.fetch(desk.received[0].attachments[0]) == b"<html>Nurse</html>"


def test_the_manifest_asks_for_what_the_adapter_handles():
    manifest = yaml.safe_load((Path(__file__).parents[2] / "slack-manifest.yml").read_text())
    assert set(manifest["settings"]["event_subscriptions"]["bot_events"]) == {
        "message.im",
        "app_uninstalled",
        "tokens_revoked",
    }
    assert set(manifest["oauth_config"]["scopes"]["bot"]) == set(SCOPES)
    assert [each["command"] for each in manifest["features"]["slash_commands"]] == ["/coach"]
    assert not re.search("job|career", str(manifest), re.IGNORECASE)
