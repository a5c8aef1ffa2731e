"""The catalogues, held against English, the source code and the platforms' limits.

Every folder in bot/locales is checked, and each test lists all the faults that it finds.
"""

import ast
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import discord
import pytest
from babel import Locale
from discord import app_commands
from discord.app_commands.commands import validate_name
from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

import bot
from bot.files import ColumnKind, Scale, SkipReason
from bot.frontends.discord.commands import COMMANDS
from bot.frontends.discord.localise import Translator
from bot.model.decks import Kind
from bot.services.transfer.losses import LossKind
from bot.wording import DEFAULT_LANGUAGE, LANGUAGES, Words

SOURCE = Path(bot.__file__).parent
LOCALES = SOURCE / "locales"

# By the start of the key, the first match counting. Each is the lower of Discord's and Slack's.
LONGEST = {
    ("form-too-late", "command-unreadable"): 2_000,  # refusals, despite their keys
    ("form-", "button-save", "button-submit", "button-cancel"): 24,
    ("field-",): 45,
    ("button-", "answer-", "file-scale-", "language-name"): 75,
    ("command-", "option-", "choice-", "hint-", "start-thread-title"): 100,
    ("label-menu", "entry-restore-menu"): 150,
    ("",): 2_000,
}
HELP = {
    f"help-{platform}-{audience}"
    for platform, audience in product(("discord", "slack"), ("everyone", "moderators"))
}
BUILT_AT_RUN_TIME = {
    *HELP,
    *(f"help-for-{audience}" for audience in ("everyone", "moderators")),
    *(f"file-scale-{scale}" for scale in Scale),
    *(f"file-kind-{kind}" for kind in ColumnKind),
    *(f"file-skipped-{reason}" for reason in SkipReason),
    *(f"file-{part}-{of}" for part, of in product(("question", "trait"), ("is", "above", "after"))),
    *(f"import-loss-{kind}" for kind in LossKind),
    *(f"{kind}-{fault}" for kind, fault in product(Kind, ("duplicate", "gone"))),
    *(f"change-{kind}-{verb}" for kind, verb in product(Kind, ("remove", "restore"))),
    *(f"button-learning-{state}" for state in ("on", "off")),
    *(f"doctor-{verdict}" for verdict in ("ok", "warning", "fault")),
}
TAKE_A_KEY = {"words", "Words", "Phrase", "Refusal", "StorageFault"}


class Entry(visitor.Visitor):
    """What a message is made of."""

    def __init__(self, message):
        self.texts = wordings(message.value)
        self.variables, self.plural_forms = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802 - Fluent's name
        self.variables.add(node.id.name)

    def visit_Variant(self, node):  # noqa: N802
        if isinstance(node.key, ftl.Identifier):
            self.plural_forms.add(node.key.name)
        self.generic_visit(node)


def wordings(node):
    """Each text that a pattern can give, with a three-digit number for every variable."""
    match node:
        case ftl.Pattern():
            return ["".join(parts) for parts in product(*map(wordings, node.elements))]
        case ftl.Placeable():
            return wordings(node.expression)
        case ftl.SelectExpression():
            return [text for variant in node.variants for text in wordings(variant.value)]
        case ftl.TextElement() | ftl.StringLiteral():
            return [node.value]
    return ["999"]


@cache
def read(folder):
    """A language's entries by key, and what is wrong with its files."""
    entries, faults = {}, []
    for file in sorted(folder.glob("*.ftl")):
        for node in parse(file.read_text("utf-8")).body:
            if isinstance(node, ftl.Junk):
                faults.append(f"{file.name}: cannot read {node.content.splitlines()[0]!r}")
            elif isinstance(node, ftl.Message):
                if node.id.name in entries:
                    faults.append(f"{node.id.name}: given twice")
                entries[node.id.name] = Entry(node)
    return entries, faults


def catalogue_faults(folder, english_folder, optional=frozenset()):
    (entries, faults), (english, _) = read(folder), read(english_folder)
    plural_forms = {"other", *Locale.parse(folder.name, sep="-").plural_form.tags}
    yield from faults
    yield from (f"{key}: missing" for key in english if key not in entries)
    for key, entry in entries.items():
        if key not in english and key not in optional:
            yield f"{key}: not in English"
        if key in english and entry.variables != english[key].variables:
            yield f"{key}: uses {sorted(entry.variables)}, not {sorted(english[key].variables)}"
        limit = next(limit for starts, limit in LONGEST.items() if key.startswith(starts))
        if (length := max(map(len, entry.texts))) > limit:
            yield f"{key}: {length} characters, over {limit}"
        for form in sorted(entry.plural_forms - plural_forms):
            yield f"{key}: this language never chooses [{form}]"
        if key in HELP and any(" — " not in line for line in entry.texts[0].splitlines()):
            yield f"{key}: a line has no ' — '"


@cache
def source_nodes():
    files = sorted(SOURCE.rglob("*.py"))
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def literals(node):
    """The strings that an expression plainly stands for."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return literals(node.body) + literals(node.orelse)
    return []


def callee(call):
    match call.func:
        case ast.Call():  # Words(language)(key)
            return callee(call.func)
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return None


def keys_in_calls():
    """Each key written out in a call, with the names of the values passed beside it."""
    for node in source_nodes():
        if isinstance(node, ast.Call) and node.args and callee(node) in TAKE_A_KEY:
            for key in literals(node.args[0]):
                yield key, {keyword.arg for keyword in node.keywords}


class KeyRecorder(Translator):
    def __init__(self):
        self.names, self.descriptions = set(), set()

    async def translate(self, string, locale, context):
        location = app_commands.TranslationContextLocation
        names = (location.command_name, location.group_name, location.parameter_name)
        if key := string.extras.get("key"):
            (self.names if context.location in names else self.descriptions).add(key)


async def command_payloads(translator):
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.default()))
    return [await command.get_translated_payload(tree, translator) for command in COMMANDS]


@pytest.fixture
async def command_keys():
    await command_payloads(recorder := KeyRecorder())
    return recorder


def variants(node, field):
    """A name or description in each locale that has its own, and under None the default."""
    return {None: node.get(field, ""), **node.get(f"{field}_localizations", {})}


def size(node):
    """Discord counts the longest translation of each text."""
    texts = (variants(node, field).values() for field in ("name", "description", "value"))
    own = sum(max(map(len, each)) for each in texts)
    return own + sum(map(size, (*node.get("options", ()), *node.get("choices", ()))))


def tree_faults(siblings, above="/"):
    names = [variants(node, "name") for node in siblings]
    for locale in {locale for each in names for locale in each}:
        taken = Counter(name for each in names for name in {each[None], each.get(locale)} if name)
        yield from (f"{above}: two called {name} in {locale}" for name in taken if taken[name] > 1)
    for node, translations in zip(siblings, names, strict=True):
        path = above + node["name"]
        options, choices = node.get("options", ()), node.get("choices", ())
        for name in translations.values():
            try:
                validate_name(name)
            except ValueError:
                yield f"{path}: Discord refuses the name {name!r}"
        texts = [variants(node, "description"), *(variants(choice, "name") for choice in choices)]
        for text in (text for each in texts for text in each.values()):
            if not 1 <= len(text) <= 100:
                yield f"{path}: {len(text)} characters in {text!r}"
        if max(len(options), len(choices)) > 25:
            yield f"{path}: over 25 options or choices"
        if size(node) > 8_000:
            yield f"{path}: {size(node)} characters in all"
        yield from tree_faults(options, path + " ")


def assert_none(faults):
    faults = list(faults)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_complete_and_fits(language, command_keys):
    english = LOCALES / DEFAULT_LANGUAGE
    assert_none(catalogue_faults(LOCALES / language, english, optional=command_keys.names))


def test_every_kind_of_fault_in_a_catalogue_is_reported_at_once(tmp_path):
    catalogues = {
        "en": "hello = Hello\nform-a = A\ngames = { $count } games\nhelp-slack-everyone = /a — A\n",
        "ja": f"form-a = {'あ' * 25}\nbroken = {{\nextra = あ\nextra = い\n"
        "games = { $n ->\n [one] 1回\n *[other] 数回\n }\nhelp-slack-everyone = /a：あ\n",
    }
    for language, text in catalogues.items():
        (tmp_path / language).mkdir()
        (tmp_path / language / "all.ftl").write_text(text, "utf-8")

    assert list(catalogue_faults(tmp_path / "ja", tmp_path / "en")) == [
        "all.ftl: cannot read 'broken = {'",
        "extra: given twice",
        "hello: missing",
        "form-a: 25 characters, over 24",
        "extra: not in English",
        "games: uses ['n'], not ['count']",
        "games: this language never chooses [one]",
        "help-slack-everyone: a line has no ' — '",
    ]


def test_every_key_that_the_source_uses_is_in_english_and_gets_its_values():
    english, _ = read(LOCALES / DEFAULT_LANGUAGE)
    faults = {f"{key}: missing" for key in BUILT_AT_RUN_TIME - english.keys()}
    for key, passed in keys_in_calls():
        if key not in english:
            faults.add(f"{key}: missing")
        elif None not in passed and (lacking := english[key].variables - passed):  # None is **
            faults.add(f"{key}: called without {sorted(lacking)}")

    assert_none(sorted(faults))


def test_every_english_key_is_used(command_keys):
    english, _ = read(LOCALES / DEFAULT_LANGUAGE)
    written = {text for node in source_nodes() for text in literals(node)}
    changes = {f"change-{action}" for action in written}
    used = written | changes | BUILT_AT_RUN_TIME | command_keys.descriptions

    assert_none(f"{key}: never used" for key in english if key not in used)


async def test_discord_accepts_the_translated_commands():
    assert_none(tree_faults(await command_payloads(Translator())))


def test_every_kind_of_fault_in_the_commands_is_reported_at_once():
    def command(name, translated, **rest):
        return {"name": name, "name_localizations": {"ja": translated}, "description": "."} | rest

    choices = [{"name": "あ" * 100, "value": "a" * 100}] * 41
    commands = [
        command("a", "同じ", options=[command("c", "二 語")]),
        command("b", "同じ", description_localizations={"ja": "あ" * 101}),
        command("d", "別", choices=choices),
    ]

    assert list(tree_faults(commands)) == [
        "/: two called 同じ in ja",
        "/a c: Discord refuses the name '二 語'",
        f"/b: 101 characters in '{'あ' * 101}'",
        "/d: over 25 options or choices",
        "/d: 8202 characters in all",
    ]


def test_no_key_is_both_a_name_and_a_description(command_keys):
    assert_none(sorted(command_keys.names & command_keys.descriptions))


@pytest.mark.parametrize(("locale", "language"), [("ja", "ja"), ("ja-JP", "ja"), ("tlh", "en")])
def test_a_locale_gets_its_language_or_else_english(locale, language):
    assert Words(locale).language == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_formats_alone_as_its_whole_catalogue_reads(language):
    entries, _ = read(LOCALES / language)
    texts = {
        key: Words(language)(key, **dict.fromkeys(entry.variables, 999))
        for key, entry in entries.items()
    }
    assert_none(f"{key}: {text!r}" for key, text in texts.items() if text not in entries[key].texts)
