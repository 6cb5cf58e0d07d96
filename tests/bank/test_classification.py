"""The classification chapter, against the course's printed results and over many draws."""

from collections import Counter
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

import grader
from grader.engine.copy_generator import CopyGenerator
from grader.kinds.base.input_fields import Box, Lines, Options
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles
from grader.text.plain_text import format_plain_text

BANK = Path(__file__).parents[2] / "exercises"
VOCABULARIES = {"formules", "contextes"}
NAMES = sorted({path.stem for path in (BANK / "classification").glob("*.yaml")} - VOCABULARIES)
COPIES = 100
OPEN = None
UNDEFINED = "indéfini"

# Course exercise -> exercise, and what each part must give: a number as the course prints it, or
# words of the right choice. The course prints no solution to A, B and the closing problem: their
# numbers come from the fractions in the comments.
COURSE = {
    "1": ("premiers-calculs", {"accuracy": "0,8"}),
    "2": ("premiers-calculs", {"precision": "0,75"}),
    "3": ("premiers-calculs", {"rappel": "0,75"}),
    "4": ("premiers-calculs", {"egalite": "supérieure à son rappel"}),
    "5": ("premiers-calculs", {"f1": "0,75"}),
    "6": ("toujours-negatif", {"accuracy": "98 %"}),
    "7": ("toujours-negatif", {"rappel": "0", "precision": UNDEFINED}),
    "8": ("toujours-negatif", {"rarete": "augmente", "avis": OPEN}),
    "9": ("seuil", {"effet": "rappel augmente et la précision diminue", "justification": OPEN}),
    "10": ("choisir-indicateur", {"indicateur": "La précision"}),
    "11": ("lire-une-matrice", {"precision": "0,857", "rappel": "0,316", "specificite": "0,976"}),
    "12": ("lire-une-matrice", {"detection": "manque plus de la moitié"}),
    "13": ("moyenne-harmonique", {"comparaison": "dessous, du côté du rappel", "pourquoi": OPEN}),
    "14": ("moyenne-harmonique", {"f1": "0,182", "moyenne": "0,55"}),
    "15": ("vrai-ou-faux", {"seuil": "Faux"}),
    "16": ("recommandation", {"effet": "la plupart des articles qu’il aimerait, parmi beaucoup"}),
    "17": ("comparer-modeles", {"f1_a": "0,643", "f1_b": "0,7", "meilleur": "modèle B"}),
    "18": ("symetrie", {"indicateur": "La spécificité", "pourquoi": OPEN}),
    "19": ("cout-des-erreurs", {"manquees": "60 %", "adapte": "Non, au vu de son rappel"}),
    "20": (
        "bilan",
        {
            "accuracy": "0,852",
            "precision": "0,842",
            "rappel": "0,762",
            "f1": "0,800",
            "specificite": "0,909",
            "classe": "commentaires acceptables",
        },
    ),
    "A": (
        "precision-ou-rappel",
        {
            "accuracy": "0,885",  # 230/260
            "precision": "0,806",  # 50/62
            "rappel": "0,735",  # 50/68
            "f1": "0,769",  # 100/130
            "atout": "Ne signaler que",
        },
    ),
    "B": (
        "accuracy-annoncee",
        {"reference": "99,5 %", "comparaison": "plus souvent", "pourquoi": OPEN},  # 995/1000
    ),
    "closing": (
        "depistage",
        {
            "accuracy": "0,92",  # 368/400
            "precision": "0,692",  # 18/26
            "rappel": "0,429",  # 18/42
            "specificite": "0,978",  # 350/358
            "f1": "0,529",  # 36/68
            "action": "Abaisser le seuil",
            "compromis": OPEN,
        },
    ),
}


@cache
def load_bundled_sheet(name):
    return load_sheet(str(BANK / "sheets" / f"{name}.yaml"), SourceFiles())


def index_by_name(variants):
    return {Path(name).name: variant for name, variant in variants.items()}


@cache
def generate_course_variants():
    return index_by_name(CopyGenerator(load_bundled_sheet("cours"), "1").generate_variants())


@cache
def generate_copies():
    generator = CopyGenerator(load_bundled_sheet("chapitre"), "1")
    return [index_by_name(generator.generate_variants()) for _ in range(COPIES)]


def parse_decimal(text):
    return Decimal(text.replace(",", ".").replace("%", "").strip())


def get_correct_choice(variant, part):
    """The right choice's position in the file, which no shuffling or context changes."""
    labels = [option.label for option in variant.build_field(part).options]
    return variant.option_orders[part][labels.index(variant.key(part).typed)]


def test_both_chapter_sheets_hold_the_23_exercises_in_order():
    assert list(COURSE) == [*map(str, range(1, 21)), "A", "B", "closing"]
    in_order = list(dict.fromkeys(name for name, _ in COURSE.values()))
    assert list(generate_course_variants()) == list(generate_copies()[0]) == in_order
    assert sorted(in_order) == NAMES


def test_the_course_sheet_pins_every_parameter():
    for item in load_bundled_sheet("cours").items.values():
        assert set(item.pinned_values) == set(item.exercise.parameters), item.name


@pytest.mark.parametrize("label", COURSE)
def test_the_course_sheet_gives_the_course_results(label):
    name, results = COURSE[label]
    variant = generate_course_variants()[name]
    for part, expected in results.items():
        field, key = variant.build_field(part), variant.key(part)
        if expected is OPEN:
            assert isinstance(field, Lines)
        elif isinstance(field, Options):
            assert expected in format_plain_text(key.answer)
        else:
            assert grader.mark(variant, {part: expected})[part].verdict == "correct"
            if expected == UNDEFINED:
                assert "défini" in key.typed
            else:
                assert parse_decimal(key.typed) == parse_decimal(expected)


@pytest.mark.parametrize("name", NAMES)
def test_every_key_is_correct_and_every_listed_mistake_is_named(name):
    for copy in generate_copies()[:10]:
        variant = copy[name]
        assert format_plain_text(variant.render_text(variant.exercise.statement))
        for part_name, part in variant.exercise.parts.items():
            key = variant.key(part_name)
            assert all(
                format_plain_text(variant.render_text(text))
                for text in (part.ask, part.solution)
                if text
            )
            if key.typed is None:
                assert sum(criterion.points for criterion in key.rubric) == part.points
                continue
            assert grader.mark(variant, {part_name: key.typed})[part_name].verdict == "correct"
            assert key.pitfalls
            for pitfall in key.pitfalls:
                mark = grader.mark(variant, {part_name: pitfall.answer})[part_name]
                assert (mark.verdict, mark.credit) == ("mistake", 0), (
                    part_name,
                    variant.parameter_values,
                )


@pytest.mark.parametrize("name", NAMES)
def test_copies_differ_and_no_choice_is_nearly_always_right(name):
    variants = [copy[name] for copy in generate_copies()]
    assert len({tuple(variant.parameter_values.values()) for variant in variants}) == COPIES
    for part in variants[0].option_orders:
        counts = Counter(get_correct_choice(variant, part) for variant in variants)
        assert max(counts.values()) <= 0.7 * COPIES, (part, counts)


def test_the_test_sheet_has_every_kind_of_question():
    variants = index_by_name(CopyGenerator(load_bundled_sheet("controle"), "1").generate_variants())
    questions = [
        (variant, part) for variant in variants.values() for part in variant.exercise.parts
    ]
    fields = [variant.build_field(part) for variant, part in questions]
    assert len(variants) == 5
    assert 16 <= len(questions) <= 20
    assert sum(variant.exercise.parts[part].points for variant, part in questions) == 20
    assert {type(field) for field in fields} == {Box, Options, Lines}
    assert any(isinstance(field, Box) and "%" in field.suffix for field in fields)
    assert "défini" in variants["toujours-negatif"].key("precision").typed


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        # 2 × 0,5 × 0,75 / 1,25 = 0,6
        ("bilan", {"precision": "0,5", "rappel": "0,75", "f1": "0,6"}),
        ("comparer-modeles", {"f1_a": "0,72", "f1_b": "0,7", "meilleur": "Le modèle A"}),
        ("lire-une-matrice", {"rappel": "0,857", "detection": "Il en manque moins du quart."}),
    ],
)
def test_a_conclusion_follows_through_from_earlier_mistakes(name, answers):
    assert (
        grader.mark(generate_course_variants()[name], answers)[list(answers)[-1]].verdict
        == "follow_through"
    )
