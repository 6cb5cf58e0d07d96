"""Descriptions of what is public, to compare with those in `released/`."""

import json

from typer.main import get_command

import grader
from grader.cli.main import app


def describe_commands():
    """Return each command's options, and its arguments by position."""
    return {
        name: {
            "options": sorted(o for p in command.params for o in p.opts if o.startswith("--")),
            "arguments": [p.nargs for p in command.params if not p.opts[0].startswith("--")],
        }
        for name, command in get_command(app).commands.items()
    }


def iter_schema_keys(schema):
    """Yield the property names of a JSON Schema, at any depth."""
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for child in schema if isinstance(schema, list) else ():
        yield from iter_schema_keys(child)


def describe_variant(exercise_name, seed):
    """Return the values and the keys that the Python interface gives for a seed."""
    variant = grader.draw(grader.load_exercise(exercise_name), seed=seed)
    return {
        "values": {name: str(value) for name, value in variant.values.items()},
        "keys": {name: variant.key(name).typed for name in variant.exercise.parts},
    }


def read_key_without_tokens(directory):
    entries = json.loads((directory / "teacher/key.json").read_text("utf-8"))
    return [{name: entry[name] for name in ("copy", "values", "answers")} for entry in entries]
