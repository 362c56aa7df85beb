"""Turns a matplotlib figure into SVG that is small, and that can share a page with others."""

import io
import re
import warnings
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

NAMESPACE = "http://www.w3.org/2000/svg"
_EXCESS_DIGITS = re.compile(r"(?<=\.\d)\d+")


def _compact(element: ElementTree.Element) -> None:
    element.tag = element.tag.rpartition("}")[2]
    element.tail = None
    if element.tag != "text":
        element.text = None
    if element.tag == "g":
        element.attrib.pop("id", None)  # matplotlib numbers these afresh in each figure
    if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
        element.set("href", link)
    for name in ("d", "x", "y"):
        if value := element.get(name):
            element.set(name, " ".join(_EXCESS_DIGITS.sub("", value).split()))
    if element.tag == "text":
        element.set("style", element.get("style", "").replace("'DejaVu Sans'", "sans-serif"))
    for child in list(element):
        if child.tag.endswith(("}metadata", "}style")):
            element.remove(child)
        else:
            _compact(child)
    _hoist_marker_style(element)


def _hoist_marker_style(group: ElementTree.Element) -> None:
    markers = group.findall("use")
    if group.tag == "g" and len(markers) == len(group) > 1 and "style" not in group.attrib:
        if len({marker.get("style") for marker in markers}) == 1:
            for marker in markers:
                group.set("style", marker.attrib.pop("style", ""))


def to_svg(figure: Figure, label: str) -> Markup:
    """`label` is what a screen reader says. It also keeps this figure's ids apart from those of others."""
    buffer = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": label}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with its own fonts
        figure.savefig(buffer, format="svg")
    root = ElementTree.fromstring(buffer.getvalue())
    _compact(root)
    root.attrib.update({"xmlns": NAMESPACE, "role": "img", "aria-label": label, "stroke-linejoin": "round"})
    return Markup(ElementTree.tostring(root, encoding="unicode"))
