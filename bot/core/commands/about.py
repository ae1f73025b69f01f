"""The coach itself: its welcome, help and privacy, and a fresh start."""

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core.commands.base import command
from bot.core.turn import Install, Turn
from bot.knowledge.wording import capitalized, series

_HELP = {
    "Your search": "today jobs todo remind done stats check pause",
    "Interviews": "practice debrief record interviews progress plan stories",
    "Resume and pay": "resume salary offers",
    "Memory": "memory why remember edit undo forget export privacy",
}
_PLATFORMS = {"slack": "Slack", "discord": "Discord"}


def welcome(install: Install, platform: str) -> str:
    """Greet a newcomer, and say who else can read along."""
    warning = " So don't use your employer's workspace." if platform == "slack" else ""
    return paragraphs(
        "Hi, I'm your career coach. I review resumes, run mock interviews, look up pay and remember your search. "
        "Tell me what you do and what you're after, or try `!help`.",
        (
            f"Who else can read this: {series(_readers(install, platform))}.{warning} `!privacy` has more, and "
            "`!forget` erases."
        ),
    )


@command(
    "What I can do", "a command", phrases={r"help|commands|what can you do|how do(es)? (this|you) work|who are you": ""}
)
def help_(turn: Turn, topic: str) -> Card:
    """List the commands."""
    slash = " Most also work as `/coach NAME`." if turn.incoming.address.identity.platform in _PLATFORMS else ""
    names = {each.name for each in turn.install.commands}
    groups = {title: [name for name in members.split() if name in names] for title, members in _HELP.items()}
    groups["More"] = [
        each.name for each in turn.install.commands if not any(each.name in group for group in groups.values())
    ]
    if found := next((each for each in turn.install.commands if each.name == topic.lower().lstrip("!")), None):
        after = f" After it: {found.argument}." if found.argument else ""
        return Card(f"`!{found.name}` {found.summary}.{after}")
    return Card(
        paragraphs(
            "Just talk to me: send a resume, paste a posting, say where you applied, or give me a rule "
            "like “remote only”.",
            "\n".join(
                f"**{title}:** {' '.join(f'`!{name}`' for name in members)}" for title, members in groups.items()
            ),
            f"`!help plan` explains one. You can ask for any of them in words.{slash}",
        )
    )


@command(
    "What I keep, for how long, and who can see it",
    phrases={
        (
            r"privacy|is this (private|confidential|secure)|who (else )?can (see|read) (this|my \w+)"
            r"|can my (boss|employer|manager) (see|read) this"
        ): ""
    },
)
def privacy(turn: Turn, _: str) -> Card:
    """Say what is kept, for how long, and who receives it."""
    install, platform = turn.install, turn.incoming.address.identity.platform
    settings = install.settings
    kept = [
        "What's in `!memory`, and which practice questions you answered: until you delete it.",
        f"Our last few turns: {settings.coach_conversation_days} days.",
        f"An interview's transcript: {settings.coach_transcript_days} days. Audio and files are never kept.",
        f"Everything goes after {settings.coach_idle_months} months without a message. I warn you first.",
        *(["It also goes 7 days after this app is removed from the workspace."] if platform == "slack" else []),
    ]
    seen = [f"{capitalized(reader)}." for reader in _readers(install, platform)]
    if install.model_name:
        seen.append(
            "The model gets each message, and the memories that bear on it. A draft for an employer is "
            "written without your private ones."
        )
    if install.researcher:
        seen.append("Tavily gets a company and a role when you ask for a plan, and nothing else.")
    if settings.google_api_key and not settings.coach_model_url:
        seen.append("On a free Gemini key, Google may use that to improve its products.")
    return Card(
        paragraphs(
            bullets("What I keep, encrypted with your own key", kept),
            bullets("Who can read it", seen),
            "`!forget` erases my copy. It can't reach Slack's, Discord's or a model vendor's, or an older backup.",
        ),
        actions=(Action(label="Export", command="export"), Action(label="Forget…", command="forget")),
    )


@command(
    "Start a fresh conversation",
    phrases={r"(start )?(a )?(new|fresh) (conversation|chat)|start (over|fresh|again)": ""},
    careful=".*",
)
def new(turn: Turn, _: str) -> Card:
    """Drop this thread's recent turns."""
    turn.clear_conversations(everywhere=False)
    return Card("Fresh start. I still know what's in `!memory`. What's on your mind?")


def _readers(install: Install, platform: str) -> list[str]:
    settings = install.settings
    readers = ["anyone with access to this computer account" if platform == "terminal" else "whoever runs this bot"]
    if settings.coach_model_url:
        readers.append("whoever runs its model server")
    if (install.model_name and not settings.coach_model_url) or settings.coach_embeddings == "gemini":
        readers.append("Google (the model's vendor)")
    readers += [_PLATFORMS[platform]] if platform in _PLATFORMS else []
    return [*readers, "this workspace's owners"] if platform == "slack" else readers
