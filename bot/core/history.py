"""The kept turns of a conversation."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from bot.core.quotes import phrase
from bot.core.wording import paragraphs
from bot.memory.conversation import EXCHANGE, Ask, Exchange
from bot.memory.records import Posting
from bot.memory.vault import Batch, Vault

RECENT = 24  # turns that every turn opens; earlier ones are opened only to be searched
_LONGEST = 8000  # characters kept of each side of a turn
_SHORT = 2  # letters in a name, such as "Go", that only its capitals tell from a common word
_BLANK = {"said": "", "answered": "", "draft": "", "pasted": "", "ask": None}


class History:
    """Blocking: it reads the store when made. `exchanges` is this thread's recent part, and ends with this turn's."""

    def __init__(self, vault: Vault, key: str, now: datetime) -> None:
        self.key = key
        self.exchanges = _in_order(vault.latest(EXCHANGE, Exchange, now, RECENT, key).values())
        self._vault = vault
        self._now = now
        self._new: Exchange | None = None
        self._earlier_postings: list[Exchange] = []  # of this turn, since an exchange holds only one
        self._unsaid: list[str] = []
        self._account = ""
        self.is_cleared = False

    def everywhere(self, most: int) -> list[Exchange]:
        """Give the latest stored turns of all threads, oldest first. Blocking."""
        stored = {} if self.is_cleared else self._vault.latest(EXCHANGE, Exchange, self._now, most)
        return sorted(map(self._cleaned, stored.values()), key=lambda each: (each.at, each.number))

    def keep_posting(self, text: str, form: Posting) -> None:
        """Keep a posting with this turn, as the one that the conversation is about."""
        if self._new and self._new.posting not in ("", text):
            self._earlier_postings.append(self._new)
            self._new = None
        self._update(posting=text, form=form)

    def keep_account(self, text: str) -> None:
        """Keep what they told from memory as part of what they said, though it was read as a document."""
        self._account = text

    def keep_pasted(self, text: str) -> None:
        """Keep someone else's message with this turn, since the next is often "reply to her"."""
        if text and not self.is_cleared:
            self._update(pasted=text[:_LONGEST])

    def add(self, said: str, answered: str, ask: Ask | None = None, draft: str = "") -> None:
        """Keep this turn's words."""
        ask = ask and ask.model_copy(update={"points": (), "mentions": ()})
        said = paragraphs(self._account, said)
        if not self.is_cleared:
            self._update(said=said[:_LONGEST], answered=answered[:_LONGEST], ask=ask, draft=draft)

    def unsay(self, values: Sequence[str]) -> None:
        """Blank the turns that name what is no longer true, so that it reaches no later prompt."""
        self._unsaid += values
        self.exchanges = [self._cleaned(each) for each in self.exchanges]

    def clear(self) -> None:
        """Start afresh, and keep nothing of this turn either."""
        self.exchanges, self._new, self._unsaid, self.is_cleared = [], None, [], True
        self._earlier_postings = []

    def write(self, batch: Batch, expiry: datetime) -> None:
        """Put what has changed in a batch."""
        must_clean = self._unsaid and (EXCHANGE, "") not in batch.clear
        for key, each in self._vault.items(EXCHANGE, Exchange, self._now).items() if must_clean else ():
            if (cleaned := self._cleaned(each)) != each:
                batch.items[EXCHANGE, key] = (cleaned, each.at + (expiry - self._now))
        for each in filter(None, [*self._earlier_postings, self._new]):
            # The "n" sorts it after the keys of earlier formats, which end in one digit.
            batch.items[EXCHANGE, f"{self.key}:n{each.number:08}"] = (self._cleaned(each), expiry)

    def _update(self, **fields: object) -> None:
        earlier = self.exchanges[:-1] if self._new else self.exchanges
        blank = Exchange(number=earlier[-1].number + 1 if earlier else 0, at=self._now, said="", answered="")
        self._new = (self._new or blank).model_copy(update=fields)
        self.exchanges = [*earlier, self._new]

    def _cleaned(self, exchange: Exchange) -> Exchange:
        text = f"{exchange.said}\n{exchange.answered}\n{exchange.draft}\n{exchange.pasted}"
        is_stale = any(_names(text, value) for value in self._unsaid)
        return exchange.model_copy(update=_BLANK) if is_stale else exchange


def _in_order(exchanges: Iterable[Exchange]) -> list[Exchange]:
    return sorted(exchanges, key=lambda each: each.number)


def _names(text: str, value: str) -> bool:
    return any(len(value) > _SHORT or found[0] == value for found in phrase(value).finditer(text))
