"""The names that the form gives to keys, options and models, from the topic `app_fields`."""

import re

from grader.catalogue import format_text_and_hint, get_teacher_language, has_entry
from grader.messages import Message
from grader.services.editing.field_types import Model
from grader.web.rendering import format_notice
from grader.web.teacher.pages import translate

_KEY_ERROR_CODES = ("keys.missing", "keys.unknown", "keys.misplaced")


def find_key_code(model: Model | None, key: str) -> str | None:
    """Return the code of `key`. An entry `MODEL_KEY`, for `model` or a base, overrides `KEY`."""
    names = [f"{base.__name__}_{key}" for base in model.__mro__] if model else []
    return next(filter(has_entry, (f"app_fields.{name}" for name in [*names, key])), None)


def describe_key(model: Model | None, key: str) -> tuple[str, str]:
    """Return the label and the help of `key`. An unknown key is its own label."""
    code = find_key_code(model, key)
    return format_text_and_hint(Message(code), get_teacher_language()) if code else (key, "")


def format_label(prefix: str, name: str, default: str = "") -> str:
    """Return the text of the entry `PREFIX_NAME`, or else `default`, or else `name`."""
    code = f"app_fields.{prefix}_{name}"
    if not has_entry(code):
        return default or name
    return format_text_and_hint(Message(code), get_teacher_language())[0]


def format_at_field(message: Message) -> str:
    """Return `message` as a sentence for its field: with no location, and in the form's words."""
    code, parameters = message.code, dict(message.parameters)
    if code in _KEY_ERROR_CODES and not parameters.get("suggestion"):
        code = "app_editor.required" if code == "keys.missing" else "app_editor.unused_key"
    elif parameters.get("formula") == "" or parameters.get("text") == "":
        code = "app_editor.empty_field"
    if message.code.startswith("keys.") and "key" in parameters:
        parameters["key"] = describe_key(None, parameters["key"])[0]
    return replace_keys(format_notice(Message(code, **parameters)))


def replace_keys(text: str) -> str:
    """Replace each key that `text` has in backticks, with its value if any, by its label."""

    def format_key(match: re.Match[str]) -> str:
        if not find_key_code(None, match["key"]):
            return match[0]
        label = describe_key(None, match["key"])[0]
        if match["value"]:
            value = format_label("option", match["value"])
            return translate("app_editor.quoted_setting", label=label, value=value)
        return translate("app_editor.quoted_label", label=label)

    return re.sub(r"`(?P<key>\w+)(?:: (?P<value>\w+))?`", format_key, text)
