"""A yes to a question, in a few words: "Does it have legs?" is "has legs"."""

import re

from data import Question

_ENGLISH = re.compile(
    r"(?P<helper>is|are|was|were|does|do|did|can|could|has|have|would|will) "
    r"(?P<subject>it|they|he|she|you|this (?:person|one|thing)|this|(?:your|the) character) "
    r"(?P<adverb>(?:usually|mostly|mainly|often|ever|always|only|sometimes|also|still) )?"
    r"(?P<verb>\S+)(?P<rest>.*)",
    re.IGNORECASE,
)
_JAPANESE_ENDING = re.compile("(?:ですか|(?<=ます)か|(?<=した)か)$")


def trait(question: Question, language: str) -> str:
    """The deck's own short form, or else one made from the question's words."""
    if language in question.traits:
        return question.traits[language]
    text = question.in_language(language).rstrip("?？ ")
    heading, _, value = text.partition(": ")
    if value:  # made from a column
        return f"{value} ({heading})"
    if (parts := _ENGLISH.fullmatch(text)) is None:
        return _JAPANESE_ENDING.sub("", text)
    helper, adverb, verb = parts["helper"].lower(), parts["adverb"] or "", parts["verb"]
    if helper in ("is", "are"):
        return adverb + verb + parts["rest"]
    if parts["subject"].lower() == "you":  # "Can you eat it?" is about what you can do
        return f"you {'' if helper == 'do' else helper + ' '}{adverb}{verb}{parts['rest']}"
    if helper in ("does", "do"):
        return adverb + _third_person(verb) + parts["rest"]
    helper = {"have": "has", "were": "was"}.get(helper, helper)
    return f"{helper} {adverb}{verb}{parts['rest']}"


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "do", "go")) else "s")
