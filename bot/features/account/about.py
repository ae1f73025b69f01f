"""The coach itself: its welcome, help and privacy, and a fresh start."""

from collections.abc import Callable, Iterable

from bot.config import Settings
from bot.core.cards import Card, button
from bot.core.features import Command, command
from bot.core.person import Person
from bot.core.wording import bullets, capitalized, paragraphs, series
from bot.memory.conversation import Order

_GROUPS = ("Your search", "Interviews", "Resume and pay", "Memory", "More")
_PLATFORMS = {"slack": "Slack", "discord": "Discord"}


def welcome(settings: Settings, platform: str) -> str:
    """Greet a newcomer, and say who else can read along."""
    warning = " So don't use your employer's workspace." if platform == "slack" else ""
    return paragraphs(
        "Hi, I'm your career coach. I review resumes, run mock interviews, look up pay and remember your search. "
        "Tell me what you do and what you're after, or try `!help`.",
        (
            f"Who else can read this: {series(_readers(settings, platform))}.{warning} `!privacy` has more, and "
            "`!forget` erases."
        ),
    )


@command(
    "help",
    "What I can do",
    "a command",
    guide="what the coach can do; text: one command, if they ask of one",
    harmless=True,
)
def help_(commands: Callable[[], Iterable[Command]], person: Person, order: Order) -> Card:
    """List the commands."""
    listed = {each.name: each for each in commands() if each.summary}
    if found := next((each for each in commands() if each.typed and each.name == order.text.lower().lstrip("!")), None):
        after = f" After it: {found.argument}." if found.argument else ""
        return Card(f"`!{found.name}` {found.summary or found.unlisted}.{after}")
    groups = {title: [f"`!{name}`" for name, each in listed.items() if each.group == title] for title in _GROUPS}
    slash = " Most also work as `/coach NAME`." if person.address.identity.platform in _PLATFORMS else ""
    return Card(
        paragraphs(
            "Just talk to me: send a resume, paste a posting, say where you applied, or give me a rule "
            "like “remote only”.",
            "\n".join(f"**{title}:** {' '.join(names)}" for title, names in groups.items()),
            f"`!help plan` explains one. You can ask for any of them in words.{slash}",
        )
    )


@command(
    "privacy",
    "What I keep, for how long, and who can see it",
    group="Memory",
    guide="what is kept, and who can see it",
    harmless=True,
)
def privacy(person: Person, _: Order) -> Card:
    """Say what is kept, for how long, and who receives it."""
    settings, platform = person.settings, person.address.identity.platform
    kept = [
        "What's in `!memory`, and which practice questions you answered: until you delete it.",
        f"Our conversations: {settings.coach_conversation_days} days.",
        f"An interview's transcript: {settings.coach_transcript_days} days. Audio and files are never kept.",
        f"Everything goes after {settings.coach_idle_months} months without a message. I warn you first.",
        *(["It also goes 7 days after this app is removed from the workspace."] if platform == "slack" else []),
    ]
    seen = [f"{capitalized(reader)}." for reader in _readers(settings, platform)]
    if settings.coach_model_url or settings.google_api_key:
        seen.append(
            "The model gets each message, and the memories that bear on it. A draft for an employer is "
            "written without your private ones."
        )
    if settings.coach_web == "on":
        searched = "Himalayas and Adzuna get" if settings.adzuna_app_id else "Himalayas gets"
        seen.append(
            "I fetch links that you send, boards that you watch, and their postings that you applied to. Those sites "
            f"see this bot, not you. {searched} a role and a place when you ask for openings, and nothing else. "
            "These sources have been tested only against recordings."
        )
    if settings.tavily_api_key:
        seen.append("Tavily gets a company and a role when you ask for a plan, and nothing else.")
    if settings.google_api_key and not settings.coach_model_url:
        seen.append("On a free Gemini key, Google may use that to improve its products.")
    return Card(
        paragraphs(
            bullets("What I keep, encrypted with your own key", kept),
            bullets("Who can read it", seen),
            "`!forget` erases my copy. It can't reach Slack's, Discord's or a model vendor's, or an older backup.",
        ),
        actions=(button("Export", "export"), button("Forget…", "forget")),
    )


@command("new", "Start a fresh conversation", guide="start a fresh conversation", careful=lambda _: True)
def new(person: Person, _: Order) -> Card:
    """Drop this thread's recent turns."""
    person.clear_conversations(everywhere=False)
    return Card("Fresh start. I still know what's in `!memory`. What's on your mind?")


def _readers(settings: Settings, platform: str) -> list[str]:
    readers = ["anyone with access to this computer account" if platform == "terminal" else "whoever runs this bot"]
    if settings.coach_model_url:
        readers.append("whoever runs its model server")
    if (settings.google_api_key and not settings.coach_model_url) or settings.coach_embeddings == "gemini":
        readers.append("Google (the model's vendor)")
    readers += [_PLATFORMS[platform]] if platform in _PLATFORMS else []
    return [*readers, "this workspace's owners"] if platform == "slack" else readers
