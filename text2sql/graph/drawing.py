"""A picture of a question-schema graph, as SVG that needs no style sheet, script or font file."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from textwrap import wrap
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from text2sql.errors import unknown_name
from text2sql.graph.graph import Graph
from text2sql.graph.placement import FONT, MARGIN, PADDING, ROW, Box, Link, Placement, text_width
from text2sql.relations import Family

COLOURS = {
    "position": "#8b95a5",
    "schema": "#64748b",
    "name_link": "#2563eb",
    "value_link": "#d9590b",
    "semantic_link": "#0d9488",
    "syntax": "#9333ea",
    "turns": "#a16207",
}
SPARE_COLOURS = ("#db2777", "#4d7c0f", "#0891b2", "#dc2626", "#4338ca", "#78350f")
INK, FAINT, LINE, SHADE = "#1c2430", "#5b6675", "#c9d0da", "#eef1f5"
FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Noto Sans CJK SC', monospace"

# Labels that the rows of words, the cards and the key lines show without a line of their own.
IMPLIED = {
    "position": ("two_ahead",),
    "schema": ("sibling", "primary_key_of", "column_of", "key_into", "child_of", "mutual_keys"),
    "turns": ("next_turn", "later_turn", "said_last_turn", "said_earlier"),
}
EDGES_PER_NODE = 2  # a denser label would swamp the picture, so the legend only counts it
SMALL = 11  # font size

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def draw_graph(graph: Graph, families: Collection[str] | None = None) -> str:
    """Draw the edges of `families` (default: all), each in a `<g data-family="NAME">`."""
    known = [family.name for family in graph.label_set.families]
    for name in families or ():
        if name not in known:
            raise unknown_name("relation of this graph:", name, known)
    chosen = [n for n, name in enumerate(known) if families is None or name in families]
    links, dense = _sparse_links(graph, chosen)
    place = Placement(graph, [link for link in links if not _is_step(known[link.family], link)])

    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    svg.attrib |= {"font-family": FONTS, "font-size": str(FONT), "fill": INK}
    _add(svg, "title", f"Question-schema graph: {graph.questions[-1]}")
    _add(svg, "rect", width="100%", height="100%", fill="white")
    spare, y = cycle(SPARE_COLOURS), place.height
    for number in chosen:
        family = graph.label_set.families[number]
        colour = COLOURS.get(family.name) or next(spare)
        own = [link for link in links if link.family == number]
        group = _add(svg, "g", data_family=family.name, color=colour)
        _draw_links(group, graph, family, own, place)
        _add(group, "rect", x=MARGIN, y=y + 6, width=18, height=4, rx=2, fill="currentColor")
        for line in wrap(
            _legend(family, own, dense), int(place.width / text_width("x", SMALL)) - 9
        ):
            _add(group, "text", line, x=MARGIN + 26, y=y + 12, font_size=SMALL, fill=FAINT)
            y += 17
    _draw_nodes(svg, graph, place)
    width, height = f"{place.width:.0f}", f"{y + MARGIN:.0f}"
    svg.attrib |= {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    return _NOT_XML.sub("\ufffd", tostring(svg, encoding="unicode"))


def _sparse_links(graph: Graph, chosen: Sequence[int]) -> tuple[list[Link], Counter[tuple]]:
    """The edges to draw, and the size of each (family, label) that is too dense to draw."""
    labels, dense = np.zeros_like(graph.labels), Counter[tuple]()
    for number in chosen:
        family, matrix = graph.label_set.families[number], graph.labels[number]
        counts = np.bincount(matrix.ravel(), minlength=len(family.labels) + 1)
        counts -= np.bincount(matrix.diagonal(), minlength=len(counts))
        kept, seen = np.zeros(len(counts), np.uint8), set(IMPLIED.get(family.name, ()))
        for at, label in enumerate(family.labels, start=1):
            count = int(counts[at]) // (2 if label.inverse == label.name else 1)
            if not label.default and label.name not in seen:
                if count <= EDGES_PER_NODE * len(graph):
                    kept[at] = at
                else:
                    dense[family.name, label.name] = count
            seen.add(label.mirror.name)
        labels[number] = kept[matrix]
    numbers = {family.name: number for number, family in enumerate(graph.label_set.families)}
    edges = replace(graph, labels=labels).edges()
    return [Link(source, target, numbers[f], label) for source, target, f, label in edges], dense


def _is_step(family: str, link: Link) -> bool:
    """From a word to the next: a short tie, which leaves the room above for the other arcs."""
    return (family, link.label) == ("position", "next")


def _legend(family: Family, links: Sequence[Link], dense: Counter[tuple]) -> str:
    def parts() -> Iterator[str]:
        for label, count in Counter(link.label for link in links).items():
            yield f"{label} ×{count}"
        for (name, label), count in dense.items():
            if name == family.name:
                yield f"{label} ×{count} (too many to draw)"
        if family.name in IMPLIED:
            yield "the rest is shown by the layout" if links else "shown by the layout"

    return f"{family.name}: {', '.join(parts()) or 'no edges'}"


def _draw_links(
    group: Element, graph: Graph, family: Family, links: Sequence[Link], place: Placement
) -> None:
    names, words = graph.names, len(graph.words)
    arrow = f"arrow-{graph.label_set.families.index(family)}"
    marker = _add(group, "marker", id=arrow, viewBox="0 0 8 8", refX=8, refY=4, orient="auto")
    marker.attrib |= {"markerUnits": "userSpaceOnUse", "markerWidth": "7", "markerHeight": "7"}
    _add(marker, "path", d="M0 0L8 4L0 8z", fill="currentColor")
    if family.link:
        for node in sorted({node for link in links for node in link[:2] if node >= words}):
            _add_box(group, place.boxes[node], fill="currentColor", opacity=0.13)
    lines = _add(group, "g", fill="none", stroke="currentColor", stroke_width=1.3)
    faded = _add(lines, "g", opacity=0.35)  # links from the words of earlier questions
    symmetric = {label.name for label in family.labels if label.inverse == label.name}
    for link in links:
        first, last = sorted(link[:2])
        leaves_question = first < words <= last
        parent = faded if leaves_question and graph.words[first, 0] else lines
        line = _add(parent, "path", data_ends=f"{link.source} {link.target}")
        _add(line, "title", f"{names[link.source]} → {names[link.target]}: {link.label}")
        if _is_step(family.name, link):
            left, right = place.boxes[link.source], place.boxes[link.target]
            line.set(
                "d", f"M{left.x + left.width:.0f} {left.y + left.height / 2:.0f}H{right.x:.0f}"
            )
            continue
        line.set("d", place.path(link))
        if leaves_question:
            # Families list their strongest label first.
            is_strong = link.label == family.labels[0].name
            line.attrib |= {"stroke-width": "2"} if is_strong else {"stroke-dasharray": "4 3"}
        elif link.label not in symmetric:
            line.set("marker-end", f"url(#{arrow})")


def _draw_nodes(svg: Element, graph: Graph, place: Placement) -> None:
    names, words = graph.names, len(graph.words)
    first_column = words + len(graph.tables)
    for node, box in enumerate(place.boxes):
        group = _add(svg, "g", data_node=node)
        _add(group, "title", names[node])
        text = {"x": box.x + PADDING, "y": box.y + box.height / 2 + 4.5}
        if node < words:
            is_earlier = bool(graph.words[node, 0])
            _add_box(group, box, rx=6, stroke=LINE, fill="white" if is_earlier else SHADE)
            _add(group, "text", place.texts[node], fill=FAINT if is_earlier else INK, **text)
        elif node < first_column:
            _add_box(group, box, fill=INK, opacity=0.08)
            _add(group, "text", place.texts[node], font_weight="bold", **text)
        else:
            _add_box(group, box, fill="none", pointer_events="all")
            _add(group, "text", place.texts[node], **text)
            if graph.columns[node - first_column].primary:
                right = box.x + box.width - 18
                _add(group, "text", "PK", x=right, y=text["y"], font_size=9, fill=FAINT)
    for card in place.cards:
        outline = replace(place.boxes[card[0]], height=len(card) * ROW)
        _add_box(svg, outline, rx=3, fill="none", stroke=LINE)


def _add_box(parent: Element, box: Box, **attributes: object) -> None:
    _add(parent, "rect", None, **vars(box), **attributes)


def _add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    element = SubElement(parent, tag)
    element.text = text
    for name, value in attributes.items():
        element.set(
            name.replace("_", "-"), f"{value:g}" if isinstance(value, float) else str(value)
        )
    return element
