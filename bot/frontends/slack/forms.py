"""Forms as modals, and what members have entered in modals and menus."""

from bot.dialogs.parts import split_names
from bot.frontends.slack.api import Json
from bot.frontends.slack.ids import member_of
from bot.frontends.slack.render import plain, unescape
from bot.text import excerpt
from bot.ui.screen import Field, Form, Picker
from bot.wording import Words

Inputs = dict[str, str | list[str]]

TITLE_LENGTH = 24
INPUT_LENGTH = 3_000


def modal(form: Form, words: Words, origin: str) -> Json:
    """Slack hands `origin` back with the submission."""
    return {
        "type": "modal",
        "callback_id": form.action,
        "private_metadata": origin,
        "title": plain(form.title, TITLE_LENGTH),
        "submit": plain(words("button-submit"), TITLE_LENGTH),
        "close": plain(words("button-cancel"), TITLE_LENGTH),
        "blocks": [_input(field) for field in form.fields],
    }


def entered(state: Json, team: str) -> Inputs:
    """The values of a modal's fields by name, or of a message's checkboxes by group."""
    return {
        name: _value(element, team)
        for name, block in state.get("values", {}).items()
        for element in block.values()
    }


def picker_of(action_id: str) -> Picker:
    """The search behind a list that asks for its options."""
    among, _, deck = unescape(action_id).partition(":")
    return Picker("questions" if among == "questions" else "items", deck)


def field_at_fault(inputs: Inputs, complaint: str) -> str:
    """Slack shows an error under a field: the one that the complaint quotes, or else the first."""

    def quoted(name: str) -> int:
        value = inputs[name]
        pieces = map(excerpt, split_names(value) if isinstance(value, str) else value)
        return max((len(piece) for piece in pieces if piece in complaint), default=0)

    return max(inputs, key=quoted)


def _input(field: Field) -> Json:
    element = _picker(field.picker) if field.picker else _text_box(field)
    if field.hint:
        element["placeholder"] = plain(field.hint, 150)
    return {
        "type": "input",
        "block_id": field.name,
        "label": plain(field.label, 2_000),
        "optional": not field.required,
        "element": element,
    }


def _text_box(field: Field) -> Json:
    limit = min(field.limit, INPUT_LENGTH)
    return {
        "type": "plain_text_input",
        "action_id": "text",
        "multiline": field.long,
        "max_length": limit,
        **({"initial_value": field.value[:limit]} if field.value else {}),
    }


def _picker(picker: Picker) -> Json:
    if picker.among == "members" and picker.most > 1:
        return {
            "type": "multi_users_select",
            "action_id": "members",
            "max_selected_items": picker.most,
        }
    if picker.among == "members":
        return {"type": "users_select", "action_id": picker.among}
    common = {"action_id": f"{picker.among}:{picker.deck}", "min_query_length": 0}
    if picker.most == 1:
        return {"type": "external_select", **common}
    return {"type": "multi_external_select", "max_selected_items": picker.most, **common}


def _value(element: Json, team: str) -> str | list[str]:
    if "selected_options" in element:
        return [unescape(option["value"]) for option in element["selected_options"]]
    if "selected_users" in element:
        return list(element["selected_users"])
    if option := element.get("selected_option"):
        return unescape(option["value"])
    if user := element.get("selected_user"):
        return member_of(team, user)
    return element.get("value") or ""
