"""How a message's payload reads to a member. Text keeps its escapes, and loses its styles."""

import re

BUTTON, TEXT, THUMBNAIL, GALLERY = 2, 10, 11, 12
_STYLE = re.compile(r"^(?:##? |-# )?(?:(\*{1,2})((?:[^*\n]|\\\*)+)\1$)?", re.MULTILINE)


def parts(node, *types):
    """Every component of these types, at any depth, in reading order."""
    for child in (*node.get("components", ()), *filter(None, [node.get("accessory")])):
        if child["type"] in types:
            yield child
        yield from parts(child, *types)


def buttons(message):
    return {button.get("label"): button for button in parts(message, BUTTON)}


def markdown_of(message):
    texts = [message.get("content"), *(text["content"] for text in parts(message, TEXT))]
    return "\n".join(filter(None, texts))


def text_of(message):
    """All that it says, a line for each part."""
    return re.sub("\n+", "\n", _STYLE.sub(r"\2", markdown_of(message)))


def title_of(message):
    return _first(r"^##? (.*)", message)


def kicker_of(message):
    return _first(r"\A-# (.*)", message)


def pictures_of(message):
    """The links of its pictures, large and small, the mascot's aside."""
    shown = [each for p in parts(message, THUMBNAIL, GALLERY) for each in p.get("items", [p])]
    return [url for each in shown if "/emojis/" not in (url := each["media"]["url"])]


def _first(pattern, message):
    found = re.search(pattern, markdown_of(message), re.MULTILINE)
    return found[1] if found else ""
