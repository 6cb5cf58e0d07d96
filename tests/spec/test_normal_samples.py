"""Parameters drawn from a normal distribution."""

import numpy as np
import pytest
from scipy import stats

from grader.engine.random_source import SeededRandom
from tests.helpers import load_inline_exercise, raises_error


def load_parameters(parameters):
    return load_inline_exercise({"parameters": parameters, "parts": {"a": {"answer": "1"}}})


def draw_values(parameters, **pinned):
    exercise = load_parameters(parameters)
    space = exercise.build_sample_space(exercise.parse_pinned_values(pinned))
    values = space.get_values(SeededRandom(1).draw_below(space.size))
    return {name: np.vectorize(float)(np.array(x, object)) for name, x in values.items()}


def test_a_sample_follows_its_distribution_and_its_step():
    x = draw_values(
        {
            "x": {"mean": "m", "deviation": "m/10", "step": 0.25, "length": 1000, "sorted": True},
            "m": {"one_of": [200]},
        }
    )["x"]
    assert stats.kstest(x, stats.norm(200, 20).cdf).pvalue > 0.05
    assert (x * 4 % 1 == 0).all() and (x % 1 != 0).any() and (np.diff(x) >= 0).all()


def test_a_list_of_means_gives_correlated_data():
    common = {"step": 0.01, "length": 1000}
    values = draw_values(
        {"x": {"mean": 0, "deviation": 4, **common}, "y": {"mean": "x", "deviation": 3, **common}}
    )
    assert np.corrcoef(values["x"], values["y"])[0, 1] == pytest.approx(0.8, abs=0.03)


def test_a_pinned_sample_is_kept_and_serves_as_a_mean():
    parameters = {
        "x": {"mean": 50, "deviation": 4, "length": 2},
        "y": {"mean": "2*x", "deviation": 0, "length": 2},
    }
    assert draw_values(parameters, x="1,5;3")["y"].tolist() == [3, 6]


def test_every_score_is_far_from_a_rounding_tie():
    """So no platform's floating-point error can change what a seed draws."""
    parameter = load_parameters({"x": {"mean": 0, "deviation": 1}}).parameters["x"]
    count = parameter.value_count
    scaled = stats.norm.ppf((np.arange(count) + 0.5) / count) * 10**6
    assert abs(scaled % 1 - 0.5).min() > 1e-6
    assert [int(parameter.get_value(i) * 10**6) for i in range(count)] == scaled.round().tolist()


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"mean": "x"}, "normal_order"),
        ({"deviation": -1}, "normal_deviation"),
        ({"mean": "[1, 2]"}, "normal_length"),
        ({"length": 3, "distinct": True}, "normal_distinct"),
    ],
)
def test_errors(keys, code):
    with raises_error(f"indexed.{code}"):
        draw_values({"x": {"mean": 0, "deviation": 1, **keys}})
