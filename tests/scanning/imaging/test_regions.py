"""Connected components of masks."""

import numpy as np
import pytest

from grader.scanning.imaging.regions import find_component_bounds, find_components


def test_component_bounds_include_islands_but_not_holes():
    mask = np.ones((7, 9), np.bool_)
    mask[1:-1, 1:-1] = False
    mask[3, 4] = True
    assert sorted(find_component_bounds(mask)) == [(0, 0, 9, 7), (4, 3, 5, 4)]


@pytest.mark.parametrize("density", [0, 0.1, 0.4, 0.7, 1])
def test_contours_and_labeling_give_the_same_bounds(density):
    mask = np.random.default_rng(0).random((40, 60)) < density
    expected = sorted(component.bounds for component in find_components(mask))
    assert sorted(find_component_bounds(mask)) == expected
