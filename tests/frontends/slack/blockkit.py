"""Block Kit's rules, for the parts that Hunch uses, and how blocks read to a member.

A part that is not known here is a fault. So are mrkdwn and mentions, which could format or ping.
"""

import re

_CONTENT = {"text": "text", "date": "format", "link": "url", "channel": "channel_id"}


def check_message(message):
    assert 1 <= len(message["text"]) <= 4_000
    assert not re.search(r"[<>]|&(?!amp;|lt;|gt;)|@\w", message["text"]), "unescaped fallback"
    assert message["mrkdwn"] is False
    _check_blocks(message["blocks"], 50)


def check_view(view):
    assert view["type"] == "modal"
    for part in ("title", "submit", "close"):
        _check_plain(view[part], 24)
    assert len(view["callback_id"]) <= 255
    assert len(view["private_metadata"]) <= 3_000
    _check_blocks(view["blocks"], 100)


def check_options(options, most=100):
    assert len(options) <= most
    assert _distinct([option["value"] for option in options])
    for option in options:
        _check_plain(option["text"], 75)
        assert 1 <= len(option["value"]) <= 150


def parts(node, *types):
    """Every object of these types, at any depth, in reading order."""
    if isinstance(node, dict):
        if node.get("type") in types:
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from parts(child, *types)


def text_of(blocks):
    """All that the blocks say, apart from their controls."""
    content = [block for block in blocks if block["type"] != "actions"]
    return "\n".join("".join(p["text"] for p in parts(b, "plain_text", "text")) for b in content)


def _check_blocks(blocks, most):
    assert 1 <= len(blocks) <= most
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    assert _distinct(ids) and all(len(each) <= 255 for each in ids)
    for block in blocks:
        match block["type"]:
            case "header":
                _check_plain(block["text"], 150)
            case "section":
                _check_plain(block["text"], 3_000)
                is_image = block["accessory"]["type"] == "image"
                (_check_image if is_image else _check_element)(block["accessory"])
            case "context":
                assert 1 <= len(block["elements"]) <= 10
                for element in block["elements"]:
                    _check_plain(element, 3_000)
            case "image":
                _check_image(block)
            case "rich_text":
                [section] = block["elements"]
                assert section["type"] == "rich_text_section" and section["elements"]
                for part in section["elements"]:
                    assert part[_CONTENT[part["type"]]]
            case "actions":
                assert 1 <= len(block["elements"]) <= 25
                assert _distinct([element["action_id"] for element in block["elements"]])
                for element in block["elements"]:
                    assert element["type"] in ("button", "checkboxes", "static_select")
                    _check_element(element)
            case "input":
                _check_plain(block["label"], 2_000)
                _check_element(block["element"])
            case unknown:
                raise AssertionError(f"unknown block {unknown}")


def _check_element(element):
    assert 1 <= len(element["action_id"]) <= 255
    if "placeholder" in element:
        _check_plain(element["placeholder"], 150)
    match element["type"]:
        case "button":
            assert set(element) <= {"type", "text", "action_id", "value", "url", "style"}
            assert element.get("style", "primary") in ("primary", "danger")
            assert 1 <= len(element.get("value") or element["url"]) <= 2_000
            _check_plain(element["text"], 75)
        case "checkboxes":
            assert element["options"]
            check_options(element["options"], 10)
        case "static_select":
            assert element["options"]
            check_options(element["options"])
        case "plain_text_input":
            assert 1 <= len(element.get("initial_value", "-")) <= element["max_length"] <= 3_000
        case "multi_users_select":
            assert element["max_selected_items"] >= 1
        case kind:
            assert kind in ("external_select", "multi_external_select", "users_select")


def _check_image(image):
    assert image["type"] == "image"
    assert len(image["image_url"]) <= 3_000 and 1 <= len(image["alt_text"]) <= 2_000


def _check_plain(text, most):
    assert text["type"] == "plain_text" and text["emoji"] is False
    assert 1 <= len(text["text"]) <= most


def _distinct(values):
    return len(set(values)) == len(values)
