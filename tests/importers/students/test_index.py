"""Finding a student or a copy from a code, an id, an email or a name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import InputError
from grader.gradebook.models import Student
from grader.importers.students.index import StudentIndex


@pytest.mark.parametrize(
    "text", ["km4 t7x", "429", "JEANNE@example.org", "d’arc, jeanne", "Jeanne Darc"]
)
def test_a_copy_is_found_by_code_id_email_or_name(example_class, text):
    assert example_class.student_index.resolve_copy(text).code == "KM4T7X"


@pytest.mark.parametrize(
    ("text", "message"),
    [("zoe nguyen", r"\(12\) or .*\(13\)"), ("Jeane Darc", "mean 'Jeanne D'Arc'"), ("KM4T7Y", "mean 'KM4T7X'")],
)  # fmt: skip
def test_an_ambiguous_or_misspelt_query_is_an_error(example_class, text, message):
    with pytest.raises(InputError, match=message):
        example_class.student_index.resolve_copy(text)


@given(st.integers(1, 10**9))
def test_lost_zeros_match_only_when_one_id_fits(number):
    one, other = Student(f"0{number}", number=1), Student(f"00{number}", number=2)
    assert StudentIndex([one], [], is_open=False).resolve_student(str(number)) == one
    with pytest.raises(InputError, match="could be"):
        StudentIndex([one, other], [], is_open=False).resolve_student(str(number))
