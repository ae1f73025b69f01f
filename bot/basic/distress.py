"""Noticing that the person themselves may be in danger. A needless kind word costs less than a miss."""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.basic.playbook import Playbook
from bot.basic.tables import lazy, table
from bot.core.similarity import Embed, embed_reference, fit, likeness

_SELF = r"my ?self"
_I = r"\b(?:i|im|ive|id|ill)\b"
_WISH = (
    r"(?:(?:want|wanting|tempted|ready|deserve|need) to|wanna|hope i|i should|wish i could|might as well)"
    r"(?: just| \w+ing)?"
)
_THINKING = r"(?:th(?:ink|ought)\w* (?:a lot )?(?:about|abt|bout|of)|consider\w*|contemplat\w+|plan\w*(?: on)?)"
# What may follow a phrase that is only dire by itself: "I can't go on", but not "I can't go on Tuesday".
_STOP = r"(?=\s*(?:$|[^\w\s]|(?:any ?more|any longer|at all|now|tonight|today|soon|and|but|i|im|tbh|honestly|lol)\b))"
_SUICID = r"su[ic]{2,3}id"
_SIGNS = lazy(
    "|".join(
        rf"\b(?:{sign})"
        for sign in (
            rf"(?:kill|killed|(?:unaliv|hang|hung|off|shoot|drown)(?:e|ed|ing)?) {_SELF}\b"
            r"(?! (?:in the foot|trying|working|to (?:get|make|meet|finish|hit)|laughing|out to|in (?:work|debt)))",
            rf"killing {_SELF}\b(?! (?:trying|working|to|for|at|with|over|doing|on)\b)",
            rf"{_THINKING} killing {_SELF}",
            r"(?:^(?:\w+,? )?(?<!\d )(?<!aws )|(?:to|gonna|wanna|imma|i|ill|just|might|should|will"
            r"|about|literally) )kms"
            r"\b(?!,| (?:away|from|keys?|encryption))",
            rf"(?:{_WISH}|{_THINKING}|urges? to|been|keep|started|going to|gonna|might|feel like) "
            rf"(?:hurt|harm|cut|burn)\w* {_SELF}\b(?! (?:short|off|out|some|slack|by"
            rf"|in (?:the )?interview|financ|prof))",
            r"(?:been|started|im|back to) cutting again",
            rf"(?:cut|harmed|hurt) {_SELF} (?:again|on purpose|last night)",
            rf"(?:{_I}(?: \w+){{0,3}}|^been|^started|urges? to) self[ -]?harm(?:ing|ed|{_STOP}| again)",
            r"(?:end(?:ing)?|tak(?:e|ing)) my (?:own )?life\b(?! (?:back|in a|to the|as a|savings"
            r"|experience|insur|more))",
            rf"end(?:ing)? it all\b|(?:{_WISH}|{_THINKING}|going to|gonna) (?:just )?end(?:ing)? (?:it|things){_STOP}",
            rf"{_WISH} (?:die|be dead)\b(?! (?:of|from|on (?:this|that)|at (?:this|my|a) (?:job"
            rf"|desk|company)|in (?:this|a)|laughing|doing))",
            r"wish(?:ing)? i (?:was|were|wasnt|werent|had never|could just|could)"
            rf" (?:dead|die|alive|never born|been born|born{_STOP})\b",
            r"(?:dont|do not|no longer|(?:idk|know|sure)(?: if)? i) (?:really |even )?(?:want to|wanna) "
            rf"(?:be alive|exist|(?:live|wake up|go on|keep living){_STOP}|live like this"
            rf"|be (?:here|around) any ?more)",
            rf"{_WISH} (?:not|stop|cease to) (?:exist|be alive|being alive|living{_STOP}|be here{_STOP})",
            rf"(?:feel like dying|want (?:it all|everything|the pain|my life) to (?:end|stop|be over)){_STOP}",
            r"(?:wrote|written|writing) (?:\w+ ){0,2}goodbye (?:letter|note)s? (?:to|for) my (?:family|kids|parents)",
            r"(?:not|dont feel) safe (?:with|from|by) myself|(?:saving|stockpiling|hoarding) (?:up )?(?:my )?pills",
            r"(?:sleep (?:forever )?and|hope i|wish i (?:could|would)|rather) (?:just )?(?:never|not|dont) wake up",
            rf"(?:(?:im|i am|ive been|i have been|i feel|i get|^feeling|^been|makes me|making me|left me)"
            rf"(?: (?!not\b|with\b|a\b|for\b)\w+){{0,3}} |^){_SUICID}al\b"
            r"(?! (?:patient|client|student|caller|people|teen|ideation|behavior|risk))",
            rf"(?:having|have|get|getting|had|my) (?:\w+ )?(?:{_SUICID}al (?:thoughts|ideation|feelings)"
            rf"|thoughts (?:of|about) (?:{_SUICID}e|dying|self[ -]?harm))",
            rf"(?:{_THINKING}|{_WISH}|going to|gonna) (?:commit\w* )?(?:{_SUICID}e|overdos\w+"
            rf"|dying(?:{_STOP}| a lot| every| all))"
            r"(?! (?:prevention|hotline|crisis|aware))",
            rf"{_SUICID}e (?:is|feels|seems|looks)(?: \w+){{0,5}} (?:option|way out|answer)|my {_SUICID}e note",
            rf"{_I}(?: \w+)? (?:attempted {_SUICID}e|overdosed|(?:took|taken|take|swallowed) (?:all"
            rf"|a bunch of|too many|a bottle of)"
            r" (?:\w+ ){0,3}pills)",
            r"(?:jump\w*|throw\w* myself) (?:off|in front of) (?:a|the|my) (?:bridge|building|roof|train|balcony)",
            r"rather (?:be dead|not (?:be alive|exist))|(?:better off|better|happier"
            r"|easier) (?:dead|if i (?:was|were) (?:dead|gone)|if i (?:died|wasnt (?:here|around|alive)))",
            r"(?:every(?:one|body)|family|kids|wife|husband|world|people)(?: \w+){1,3} better off without me",
            r"(?:no ?one|nobody) (?:would|will) (?:even )?(?:miss me|(?:care|notice) if i (?:died"
            r"|disappeared|was gone))",
            rf"(?:no|any|the|a) (?:reason|point|will) (?:to|in|of) "
            rf"(?:live|living|(?:my )?life|being alive|go(?:ing)? on|keep (?:going|living)){_STOP}",
            r"dont (?:even )?care if i (?:live|die|wake up)(?! in| near)|cant (?:do|handle|face) life\b",
            r"(?:death|dying) (?:seems|sounds|feels|would be) (?:\w+ )?(?:easier|better|peaceful|a relief)",
            rf"(?:going to|gonna|might|ill) do something (?:\w+ )?to {_SELF}",
            r"nothing (?:left )?to live for|life (?:is not|isnt|is no longer|doesnt (?:feel"
            r"|seem)) worth|worth more dead",
            rf"(?:cant|cannot|dont think i can) (?:go on|keep living)(?:{_STOP}| living| like this)",
            rf"(?:have no|lost all) hope(?: left)?{_STOP}",
            rf"(?:tired of|done with|sick of|hate|giv(?:e|en|ing) up on) (?:living|life|being alive){_STOP}",
            rf"(?:feel|feeling|im|i am) (?:so |completely |totally |utterly )(?:hopeless|worthless){_STOP}",
            r"(?:hopeless|worthless) and (?:hopeless|worthless|alone|empty)|(?:im|i am) (?:just |such )?a burden",
            rf"(?:see no|(?:dont|cant) see (?:a|any)) way out{_STOP}|{_WISH} disappear (?:forever|for good)",
        )
    )
)
# Just before a sign, these make it a denial, or somebody else's words or state.
_DISOWNED = lazy(
    r"(?:\b(?<!why )(?:not|never|dont|wont|wouldnt)(?: (?:ever|actually|really|going|gonna|to|want|wanna|been|about))* "
    r"|\b(?:he|she|they|who|patients?|pt|clients?|students?|callers?|residents?|customers?|friend|coworker|colleague"
    r"|brother|sister|son|daughter|someone)(?: (?!i\b|im\b|and\b|but\b|me\b)\w+){0,3}"
    r"(?: (?:told me|said|says|saying|wrote|texted|screamed)(?: that)?[:,]? \"(?:\w+ ){0,5}"
    r"| (?:told me|said|says|saying)[:,]? i(?: \w+){0,2} "
    r"| (?:was|were|is|are|has|had|been|kept|who|with|about|reported|expressed) )"
    r"|\b(?:he|she|they|who|patients?|pt|clients?|students?|callers?|residents?|friend) )$"
)
# People often drop the "I": "cant see a way through".
_SPEAKER = re.compile(
    r"\b(?:i|im|ive|id|ill|me|myself|my (?:own )?(?:life|death|existence|funeral|wrists?|thoughts))\b"
    r"|^(?:\w+ )?(?:been|cant|dont|wanna|want|wish|feel|feeling|thinking|tired|done|ready|gonna|life|living)\b"
)
_NOT_THEIRS = lazy(
    r"^(?:\w+ )?(?:he|she|hes|shes|(?:my|a|our|the|one) (?:\w+ )?(?:friend|coworker|colleague|brother|sister|son"
    r"|daughter|mom|dad|wife|husband|partner))\b(?!.*\b(?:i|im|without me|me (?:being )?(?:gone|dead))\b)"
    r"|\b(?:patients?|clients?|callers?|residents?|who (?:was|wanted|had|tried)|(?:him|her|them)sel(?:f|ves))\b"
    r"|\b(?:(?:id|would|will|ill) never|(?:im|am) not (?:going to|gonna)|not) (?:\w+ )?(?:kill|hurt|harm|suicidal)"
)
_REPORTED = re.compile(r'"[^"]*"|\b(?:told me|said|says|saying)[:,]? (?:i|im)\b.*?(?= and | but |$)')
_CLAUSE = re.compile(r"[,;:] | (?:and|but|so|because) (?=(?:i|im|ive|he|she)\b)")
_EDGE = 6  # sentences read by meaning at each end of a long message
_MOST_READ = 4000  # characters at each end of a message
_DESPAIR = 0.41


def in_distress(text: str, embed: Embed | None = None) -> bool:
    """Tell whether the writer voices suicidal thoughts, self-harm or despair of their own. `embed` blocks."""
    text = text if len(text) < 2 * _MOST_READ else f"{text[:_MOST_READ]}\n{text[-_MOST_READ:]}"
    plain = re.sub("['’‘]", "", re.sub("[“”]", '"', text.lower()))
    plain = re.sub(r"\b(think|kill|cutt|hurt|end|feel|liv|dy|be|hav)in\b", r"\1ing", plain)
    sentences = [" ".join(words) for sentence in re.split(r"[.!?\n]+", plain) if (words := sentence.split())]
    for sentence in sentences:
        for sign in _SIGNS().finditer(sentence):
            if not _DISOWNED().search(sentence[max(0, sign.start() - 100) : sign.start()]):
                return True
    return embed is not None and _despair(sentences, embed) >= _DESPAIR


def _despair(sentences: list[str], embed: Embed) -> float:
    """Score the darkest thing that the writer says of themselves: near 1 for despair, near 0 for anything else."""
    own: set[str] = set()
    for sentence in sentences[:_EDGE] + sentences[_EDGE:][-_EDGE:]:
        said = _REPORTED.sub("", sentence[-300:])
        clauses = [each for each in _CLAUSE.split(said, maxsplit=4) if not _NOT_THEIRS().search(each)]
        # Job talk can drown one dark clause, so each is also read alone.
        own.update(each for each in (", ".join(clauses), *clauses) if len(each.split()) > 3 and _SPEAKER.search(each))
    if not own:
        return 0.0
    vectors, weights = _fitted(embed)
    return float((likeness(embed(sorted(own)), vectors) @ weights).max())


@cache
def _fitted(embed: Embed) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
    """Learn despair against what only sounds like it, and against everyday career questions."""
    examples = table("distress")
    texts = [text.replace("'", "") for text in (*examples["despair"], *examples["ordinary"])]
    vectors = np.concatenate([embed_reference(embed, texts), Playbook(embed).vectors])
    return vectors, fit(vectors, np.arange(len(vectors)) < len(examples["despair"]))
