"""Formatting of a `Message` in the teacher's language, from `templates/messages/`.

An entry is a text, or a mapping with `text`, `hint` and `cli_hint`. `cli_hint` replaces `hint` on
the command line, and is the only field that may name a command or an option. Each of them is a
`str.format` pattern, or a mapping from which the parameter `count` selects `one` or `other`.
A `suggestion` parameter that is not None replaces the hint with "did you mean ...?".
"""

import locale
import os
from functools import cache
from typing import Any, Literal

from grader.messages import Message
from grader.paths import TEMPLATES

TeacherLanguage = Literal["fr", "en"]
_LANGUAGE_VARIABLES = ("GRADER_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def get_teacher_language() -> TeacherLanguage:
    """Return the language of `GRADER_LANGUAGE`, or else the system's; English unless French."""
    name = next(filter(None, map(os.environ.get, _LANGUAGE_VARIABLES)), None)
    return "fr" if (name or locale.getlocale()[0] or "").lower().startswith("fr") else "en"


def format_message(
    message: Message, language: TeacherLanguage | None = None, *, for_cli: bool = False
) -> str:
    """Return `file:line: text; hint`, in the teacher's language by default."""
    language = language or get_teacher_language()
    text, hint = format_text_and_hint(message, language, for_cli=for_cli)
    if hint:
        text = _load_topic(language, "common")["text_and_hint"].format(text=text, hint=hint)
    return f"{message.location}: {text}" if message.location else text


def format_page_message(message: Message, language: TeacherLanguage | None = None) -> str:
    """Return `message` for a web page, with its location in words: `file, line 4: text; hint`."""
    language = language or get_teacher_language()
    text = format_message(message.with_location(None), language)
    if (location := message.location) is None:
        return text[:1].upper() + text[1:]
    pattern = _load_topic(language, "common")["in_file" if location.line is None else "at_line"]
    return str(pattern.format(file=location.file, line=location.line, text=text))


def format_text_and_hint(
    message: Message, language: TeacherLanguage, *, for_cli: bool = False
) -> tuple[str, str]:
    """Return what is wrong and what to do about it; the second may be empty."""
    topic, _, name = message.code.partition(".")
    entry = _load_topic(language, topic)[name]
    fields = entry if isinstance(entry, dict) and "text" in entry else {"text": entry}
    hint = (for_cli and fields.get("cli_hint")) or fields.get("hint", "")
    if message.parameters.get("suggestion") is not None:
        hint = _load_topic(language, "common")["suggestion"]

    def format_parameter(value: object) -> object:
        if isinstance(value, list | tuple):
            return ", ".join(str(format_parameter(item)) for item in value)
        if isinstance(value, Message):
            return format_message(value, language, for_cli=for_cli)
        return value

    def format_pattern(pattern: str | dict[str, str]) -> str:
        if isinstance(pattern, dict):
            count = message.parameters["count"]
            pattern = pattern["one" if (count < 2 if language == "fr" else count == 1) else "other"]
        return pattern.format_map(parameters)

    parameters = {key: format_parameter(value) for key, value in message.parameters.items()}
    return format_pattern(fields["text"]), format_pattern(hint)


def has_entry(code: str) -> bool:
    """Return whether the catalogue has a text for `code`, whose topic must exist."""
    topic, _, name = code.partition(".")
    return name in _load_topic(get_teacher_language(), topic)


@cache
def _load_topic(language: TeacherLanguage, topic: str) -> dict[str, Any]:
    import yaml  # Deferred, since importing `grader` needs no message.

    text = (TEMPLATES / "messages" / language / f"{topic}.yaml").read_text("utf-8")
    # The base loaders read every scalar as a string, so `no` is not false.
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
