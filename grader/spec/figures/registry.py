"""The types of figure, by the key that introduces each. A type is imported on first use."""

from pkgutil import resolve_name
from typing import Annotated

from pydantic import PlainValidator

from grader.errors import find_closest_match
from grader.kinds.base.schema_types import make_validation_error
from grader.spec.figures.base import FigureModel

FIGURE_MODEL_PATHS = {
    "table": "grader.spec.figures.tables:TableModel",
    "plot": "grader.spec.figures.plots:PlotModel",
    "geometry": "grader.spec.figures.plots:GeometryModel",
    "tree": "grader.spec.figures.trees:TreeModel",
    "number_line": "grader.spec.figures.number_lines:NumberLineModel",
    "sign_table": "grader.spec.figures.function_tables:SignTableModel",
    "variation_table": "grader.spec.figures.function_tables:VariationTableModel",
    "image": "grader.spec.figures.images:ImageModel",
}


def load_figure_models() -> list[type[FigureModel]]:
    """Import and return the model of every type of figure."""
    return [resolve_name(path) for path in FIGURE_MODEL_PATHS.values()]


def _validate_figure(data: object) -> FigureModel:
    """Validate `data` with the model that its main key names, even if that key is misspelt."""
    keys = list(data) if isinstance(data, dict) else []
    exact_matches = [key for key in keys if key in FIGURE_MODEL_PATHS]
    matches = exact_matches or [find_closest_match(key, FIGURE_MODEL_PATHS) for key in keys]
    if not (figure_type := next(filter(None, matches), None)):
        raise make_validation_error("figure.no_content", types=list(FIGURE_MODEL_PATHS))
    model: type[FigureModel] = resolve_name(FIGURE_MODEL_PATHS[figure_type])
    return model.model_validate(data)


AnyFigure = Annotated[FigureModel, PlainValidator(_validate_figure)]
