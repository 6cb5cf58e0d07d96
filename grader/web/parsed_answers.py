"""The markup that shows a student how their answer is parsed."""

from grader.errors import InputError
from grader.gradebook.models import Copy
from grader.kinds.base.mark import make_review_mark
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import is_blank
from grader.web.rendering import PageRenderer


def render_parsed_answer(pages: PageRenderer, copy: Copy, label: str, text: str) -> str:
    """Return the markup of the parsed `text` or of its error. Neither depends on the key."""
    if is_blank(text):
        return ""
    item_name, part_name = copy.questions_by_label[label]
    variant = copy.variants[item_name]
    part, context = variant.exercise.parts[part_name], variant.create_context(part_name)
    try:
        parsed = part.format_parsed_answer(text, context)
        return pages.render_fragment("parsed_answer", parsed=parsed) if parsed else ""
    except AnswerParseError as error:
        error_text = make_review_mark(
            error.reason, variant.exercise.language, error.detail
        ).feedback
        return pages.render_fragment("parsed_answer", error_text=error_text)
    except InputError:  # A formula that is too deep to typeset must not fail the save or the page.
        return ""
