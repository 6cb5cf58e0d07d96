"""Start-up time must not grow with the number of answer kinds and figure types."""

import subprocess
import sys

from grader.kinds.registry import PART_CLASS_PATHS
from grader.spec.figures.registry import FIGURE_MODEL_PATHS


def test_loading_an_exercise_imports_only_the_models_that_it_uses(tmp_path):
    path = tmp_path / "sum.yaml"
    path.write_text("parts:\n  total:\n    ask: Sum?\n    answer: 1 + 2\n", encoding="utf-8")
    program = "import grader, sys; grader.load_exercise(sys.argv[1]); print(*sys.modules)"

    output = subprocess.check_output([sys.executable, "-c", program, path], text=True)

    model_paths = [*PART_CLASS_PATHS.values(), *FIGURE_MODEL_PATHS.values()]
    model_modules = {model_path.partition(":")[0] for model_path in model_paths}
    assert model_modules & set(output.split()) == {"grader.kinds.number"}
