"""One search on two accounts, so that losing a workspace does not lose it."""

import re
import secrets

from pydantic import AwareDatetime

from bot.agents.brief import Action, Card, decline
from bot.core.commands.base import command
from bot.core.messages import Address, Identity, Incoming
from bot.core.replies import notice
from bot.core.state import Received
from bot.core.turn import Turn
from bot.memory.links import CODE, CODE_LASTS
from bot.memory.records import Frozen

_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"


class _Request(Frozen):
    """An account that gave a good code, and until when it may be let in."""

    identity: Identity
    until: AwareDatetime


@command(
    "Use me from a second account",
    "a code, here, or off",
    {
        r"link( my| another| a second)?( other)? (account|slack|discord)": "",
        r"unlink( (my|the))?( other)? (account|slack|discord)|unlink": "off",
        r"send (my )?reminders here": "here",
    },
    careful=".+",
)
def link(turn: Turn, words: str) -> Card:
    """Make a code, use one, choose where reminders go, or unlink."""
    me, links = turn.incoming.address.identity, turn.install.links
    others = [who for who in turn.vault.identities() if who != me.who]
    if words.lower() == "here":
        turn.preferences.reminders_to = me
        return Card("Reminders will come here.")
    if words.lower() == "off" and others and not turn.action:
        return Card(
            "Your search would stay with this account, and the other would start empty. Unlink it?",
            asks=True,
            actions=(Action(label="Unlink it", command="link off", answers="yes"), decline()),
        )
    if words.lower() == "off":
        for who in others:
            links.leave(turn.vault, who)
        turn.preferences.reminders_to = me
        return Card("Unlinked. Your search stays with this account." if others else "No other account is linked.")
    if words:
        return _use(turn, re.sub(r"[\W_]", "", words).upper())
    code = "".join(secrets.choice(_LETTERS) for _ in range(8))
    turn.batch.clear.add((CODE, ""))
    turn.put(CODE, links.name_of(code), me, turn.ledger.now + CODE_LASTS)
    manage = (
        Action(label="Send reminders here", command="link here"),
        Action(label="Unlink the other account", command="link off"),
    )
    return Card(
        f"From your other account, send me `!link {code}` within {CODE_LASTS.seconds // 60} minutes. "
        "It works once, and I'll ask you here before I join them.",
        actions=manage if others else (),
    )


@command()
def link_request(turn: Turn, request: str) -> Card:
    """Ask the maker of a code whether to let its user in."""
    platform = _Request.model_validate_json(request).identity.platform.capitalize()
    return Card(
        f"A {platform} account just used your code. If that was you, link it, and it will see all that I "
        "know about you.",
        asks=True,
        actions=(
            Action(label="Link it", command="link-confirm", text=request, answers="yes"),
            decline("No"),
        ),
    )


@command()
def link_confirm(turn: Turn, text: str) -> Card:
    """Join the two."""
    request = _Request.model_validate_json(text)
    if turn.now > request.until or not turn.install.links.join(turn.vault, request.identity.who):
        return Card(
            "I can't link it now: the code has run out, or that account has records of its own. `!link` starts again."
        )
    told = notice(
        request.identity,
        "Linked. Say `!link here` to get your reminders on this account.",
        has_model=bool(turn.install.model),
    )
    turn.batch.replies.append((request.identity.platform, told))
    return Card("Linked. Reminders still come here, and `!link off` undoes it.")


def _use(turn: Turn, code: str) -> Card:
    if turn.ledger.records or len(turn.vault.identities()) > 1:
        return Card(
            "This account has records of its own, and I never merge two. Make the code here instead, or "
            "`!forget everything` first."
        )
    me = turn.incoming.address.identity
    action = Action(
        label="",
        command="link-request",
        text=_Request(identity=me, until=turn.ledger.now + CODE_LASTS).model_dump_json(),
    )

    def letter(stored: bytes) -> tuple[str, Received]:
        maker = Identity.model_validate_json(stored)
        return maker.platform, Received(incoming=Incoming(address=Address(identity=maker)), action=action)

    turn.also_wake = turn.install.links.redeem(code, me.who, turn.ledger.now, letter)
    return Card(
        "Now confirm it on your other account."
        if turn.also_wake
        else "That code is wrong, used or expired. Make a new one with `!link`."
    )
