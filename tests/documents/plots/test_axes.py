import pytest

from grader.documents.plots.axes import make_number_axis


@pytest.mark.parametrize(
    ("values", "language", "texts"),
    [
        ([0.03, 0.97], "fr", "0 0,2 0,4 0,6 0,8 1"),
        ([-0.4, 0.45], "en", "−0.4 −0.2 0 0.2 0.4 0.6"),
        ([2019, 2024], "en", "2019 2020 2021 2022 2023 2024"),
        ([0, 3e9], "fr", "0 0,5×10⁹ 1×10⁹ 1,5×10⁹ 2×10⁹ 2,5×10⁹ 3×10⁹"),
    ],
)
def test_ticks_are_round(values, language, texts):
    axis = make_number_axis(values, None, 100, language, is_horizontal=False, is_integer=False)
    assert [text for _, (text,) in axis.ticks] == texts.split()
