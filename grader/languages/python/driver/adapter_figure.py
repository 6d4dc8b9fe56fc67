"""Draws plots as PNG, for tasks/figure. Whatever is no plot, such as a path, is left as it is."""

from __future__ import annotations

import io
import os
import sys
from typing import Any

DOTS_PER_INCH = 110
MOST_DOTS = 2400


def figure_of(value: Any) -> Any:
    """The Matplotlib figure that a value is or belongs to, as axes, lines and seaborn's grids do."""
    module = sys.modules.get("matplotlib.figure")
    if module is None:
        return None
    if type(value).__module__.startswith("plotnine"):
        return value.draw()
    owners = (value, getattr(value, "figure", None), getattr(value, "fig", None))
    return next((owner for owner in owners if isinstance(owner, module.Figure)), None)


def leaves(value: Any) -> list[Any]:
    """What `subplots`, `plot`, `hist` and ArviZ return holds its artists in lists and arrays."""
    if getattr(value, "dtype", None) == object and hasattr(value, "flat"):
        value = list(value.flat)
    if isinstance(value, (list, tuple)):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


def drawn(figure: Any) -> dict[str, str]:
    picture = io.BytesIO()
    if any(axes.has_data() or axes.texts or axes.tables for axes in figure.axes):
        density = min(DOTS_PER_INCH, MOST_DOTS / max(figure.get_size_inches()))
        figure.savefig(picture, format="png", dpi=density, bbox_inches="tight")
    return {"hex": picture.getvalue().hex()}


def plots_of(function: Any) -> Any:
    """What a function returns, or else the figures that it opens."""
    if "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")
    result = function()
    pyplot = sys.modules.get("matplotlib.pyplot")
    if result is not None or pyplot is None:
        return result
    return [pyplot.figure(number) for number in pyplot.get_fignums()]


def adapt(value: Any, options: dict[str, Any]) -> Any:
    if callable(value) and figure_of(value) is None:
        value = plots_of(value)
    items = leaves(value)
    figures = {id(figure): figure for figure in map(figure_of, items) if figure is not None}
    paths = [os.fspath(item) for item in items if isinstance(item, (str, os.PathLike))]
    return [*map(drawn, figures.values()), *paths] or value
