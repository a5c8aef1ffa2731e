"""What a heading says about its column, and how it reads in a question."""

import re
from functools import lru_cache

from bot import limits
from bot.files.faults import column_letters
from bot.files.sheets.records import ColumnKind, Scale
from bot.files.tables.cells import REMEMBERED, plain
from bot.text import clean, excerpt

_RESERVED = {
    ColumnKind.NAME: "name|names|item|items|item name|title|word|character|member|名前|名称",
    ColumnKind.ALIASES: "alias|aliases|alias(es)|aka|also known as|other names|nicknames|別名",
    ColumnKind.PICTURE: "image|images|image url|image link|picture|picture url|picture link|photo"
    "|画像",
    ColumnKind.POPULARITY: "popularity|人気|人気度",
    ColumnKind.DESCRIPTION: "description|説明",
    ColumnKind.SKIP: "id|#|no.|index|note|notes|comment|comments|remarks|備考|メモ",
}
_KINDS = {heading: kind for kind, names in _RESERVED.items() for heading in names.split("|")}
_DECLARATIONS = {f"name (scale {scale})": scale for scale in Scale}

# These are matched against `words(heading)`.
ID = re.compile(
    r"(.* )?(id|uuid|guid|slug|isbn\d*|index|idx)|#|(no|nr|num|number|row( n| num| number)?)\.?"
    r"|unnamed: \d+|.*dex( (no\.?|number|#))?(?<!index)(?<!^dex)|.*(番号|no\.)"
)
TIMESTAMP = re.compile(
    r"time ?stamp|(submitted|created|updated|edited|modified)( at| on| date)?"
    r"|(start|completion) time|last (updated?|modified|edited).*|date added"
    r"|タイムスタンプ|zeitstempel|horodateur|marca temporal"
)
RESPONDENT = re.compile(
    r"(what('s| is) )?your (\w+ )?(name|e-?mail).*|e-?mail( address)?|respondent.*|rater|voter"
    r"|user ?(name|id)?|回答者|メールアドレス"
)
TOTAL = re.compile(r"(grand )?totals?|sum|合計")
OTHER_NAME = re.compile(
    r"(real|full|other|alt\w*|official|native|common|short|long|local|original|birth|scientific"
    r"|latin|japanese|english|french|german|spanish|korean|chinese|jp|ja|en) (names?|titles?)"
    r"|nick ?names?|alter egos?|name \(?\w+\)?|本名|英語名|よみ|読み|ふりがな"
)
NAMES = re.compile(r"(?!(your|my|no|the) )\w+ names?")
BIRTHDAY = re.compile(r"birth ?day|bday|誕生日")
YEAR = re.compile(r"\b(years?|debut|released?|born|founded|published|date|since|introduced)\b|年")
STATED_QUANTITY = re.compile(
    r"^(how (many|much|old|long|tall)|number|num|no\. of|# of)\b|\((?!\d)[^()]{1,6}\)$"
    r"|\b(count|generation|id)$"
)
PAIRED = re.compile(r"\blegs$")
DEGREE = re.compile(r".* (level|frequency|rating|score)")
QUANTITY = re.compile(
    STATED_QUANTITY.pattern + r"|\b(height|weight|length|width|mass|age|years?|price|cost|level|gen"
    r"|legs|rarity|stars|tier|rank|season|players)$|身長|体重|高さ|重さ|年齢|世代|数$"
)

_CAMEL_HUMP = re.compile(r"(?:(?<=[a-z]{2})|(?<=^Is))(?=[A-Z])")
_IDENTIFIER = re.compile(
    r"[^\W_][\w-]*_[\w()/%.-]+(?: [a-z]+)*|(?:[a-z]{2,}|Is|Has|Can)(?:[A-Z][a-z]+)+"
)
_JOINED_WORDS = re.compile(r"(?:[A-Z][a-z]{2,}){2,}")
_UNIT_SUFFIX = re.compile(r" (mm|cm|m|km|km2|ft|g|kg|lbs?|usd|mph|kph)$")
_VERB = re.compile(r"(is|are|was|has|have|can|does|do|did|will|would) ", re.IGNORECASE)
_ORDINAL = re.compile(
    r"\b(first|second|third|1st|2nd|3rd|primary|secondary|tertiary|main|sub|other|hidden|alt"
    r"|alternate|additional)\b[- ]?|[ #.]*(?<!\d)[1-9]$|[ ](i{1,3})$|^第[1-9一二三]|^(サブ|メイン)",
    re.IGNORECASE,
)


def reserved_kind(heading: str) -> ColumnKind | None:
    """The kind of column that the manual gives this heading."""
    return ColumnKind.NAME if declared_scale(heading) else _KINDS.get(plain(heading))


def declared_scale(heading: str) -> Scale | None:
    """The scale that the heading of the names states, as in "name (scale signed)"."""
    return _DECLARATIONS.get(plain(heading))


@lru_cache(REMEMBERED)
def words(heading: str) -> str:
    """The heading in lower-case words: "movie id" for movieId and Movie_ID."""
    return plain(_CAMEL_HUMP.sub(" ", heading))


def is_japanese(text: str) -> bool:
    return re.search("[\u3040-\u9fff]", text) is not None


def is_question(heading: str) -> bool:
    """Whether it asks for a yes or a no."""
    text = words(heading)
    is_open = text.startswith(("how ", "what", "which ", "who", "where ", "when "))
    return not is_open and ("?" in text or _VERB.match(text) is not None)


def is_identifier(heading: str) -> bool:
    """Whether it is written for a program, as is_red and hasHat are."""
    return _IDENTIFIER.fullmatch(heading) is not None


def label(heading: str) -> str:
    """The heading as it opens a question: "Eye color" for eye_color."""
    text = clean(heading).rstrip(":：?？ ") or clean(heading)
    if is_identifier(text):
        spaced = text.replace("_", " ") if "_" in text else _CAMEL_HUMP.sub(" ", text).lower()
        text = _UNIT_SUFFIX.sub(r" (\1)", clean(spaced))
    return text[:1].upper() + text[1:]


def property_label(heading: str) -> str:
    """The label of a column of values, where EyeColor is two words: no brand, as YouTube is."""
    text = label(heading)
    return _CAMEL_HUMP.sub(" ", text).capitalize() if _JOINED_WORDS.fullmatch(text) else text


def heading_key(heading: str) -> str:
    """The same for two spellings of one column's heading."""
    return plain(heading)


def title(heading: str, place: int) -> str:
    """What the summary calls a column, and a moderator's choices too: (C) if it has no heading."""
    return excerpt(heading, limits.QUESTION_LENGTH) or f"({column_letters(place)})"


def prefix(heading: str) -> str:
    """The "genre" of genre_sci-fi, or ""."""
    first, underscore, _ = heading.partition("_")
    return first if underscore and is_identifier(heading) and not _VERB.match(first + " ") else ""


def family(heading: str) -> str:
    """The label that siblings share: "Type" for Type 1 and for Secondary type."""
    stem = property_label(_ORDINAL.sub("", label(heading)).strip(" ()"))
    return stem if len(stem.encode()) > 1 and plain(stem) != "question" else label(heading)
