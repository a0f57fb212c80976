"""Where a picture of a graph puts its nodes, and the way that each edge takes between them.

Each question is a row of words. Below, tables are cards stacked in lanes. Edges run in the gutters
between lanes and the gaps between cards, so they never cross a name.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import dist
from typing import NamedTuple
from unicodedata import east_asian_width

from text2sql.graph.graph import Graph

FONT = 13
MARGIN, PADDING = 16, 9
ROW, WORD_HEIGHT, WORD_GAP, CARD_GAP = 20, 26, 8, 26
FAN = 84  # between the words and the cards, where links fan out
TRACK, MAX_GUTTER = 5, 120
MAX_NAME = 28  # characters shown

Point = tuple[float, float]


class Link(NamedTuple):
    source: int
    target: int
    family: int
    label: str


@dataclass
class Box:
    width: float
    height: float
    x: float = 0
    y: float = 0

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height


def text_width(text: str, size: float = FONT) -> float:
    """In a monospaced font, where a Chinese character is square."""
    return size * sum(1 if east_asian_width(letter) in "WF" else 0.61 for letter in text)


class Placement:
    def __init__(self, graph: Graph, links: Sequence[Link]) -> None:
        self._words = words = len(graph.words)
        self._ages = graph.words[:, 0].tolist()
        names = [*graph.names[: words + len(graph.tables)], *(c.name for c in graph.columns)]
        self.texts = [n if len(n) <= MAX_NAME else n[: MAX_NAME - 1] + "…" for n in names]
        self.boxes = [
            Box(text_width(text) + 2 * PADDING, WORD_HEIGHT if node < words else ROW)
            for node, text in enumerate(self.texts)
        ]
        cards = {table: [node] for node, table in enumerate(graph.tables, words)}
        for node, column in enumerate(graph.columns, words + len(cards)):
            cards[column.table].append(node)
        self.cards = list(cards.values())  # the node of a table, then those of its columns

        self._top = self._stack_questions(links) + FAN
        self._lanes = self._stack_cards(links)
        self._lane_of = {node: n for n, lane in enumerate(self._lanes) for node in lane}
        # Edges of a family that share a word or a target share a track, like wires in a harness.
        self._tracks: dict[tuple[int, tuple[int, int]], float] = {}
        self._spread(links)
        self.height = max(box.bottom for box in self.boxes) + CARD_GAP

    def path(self, link: Link) -> str:
        """SVG path data, from the source to the target; a link always starts at its word."""
        first, last = sorted(link[:2])
        if last < self._words:
            return self._arc(link)
        if first < self._words:
            word, gutter = self.boxes[first], self._lane_of[last]
            x, bend = self._tracks[gutter, self._bundle(link)], self._top - FAN / 2
            end = self._port(last, gutter, link)
            fan = f"M{word.centre:.0f} {word.bottom:.0f}C{word.centre:.0f} {bend:.0f} {x:.0f}"
            return f"{fan} {bend:.0f} " + _rounded([(x, self._top - 6), (x, end[1]), end])
        gutters = self._gutters(link)
        points = [self._port(link.source, gutters[0], link)]
        end = self._port(link.target, gutters[-1], link)
        gaps = [self._gap(min(pair), end[1], link) for pair in pairwise(gutters)]
        for gutter, y in zip(gutters, [*gaps, end[1]], strict=True):
            x = self._tracks[gutter, self._bundle(link)]
            points += [(x, points[-1][1]), (x, y)]
        return "M" + _rounded([*points, end])

    def _stack_questions(self, links: Sequence[Link]) -> float:
        headroom: dict[int, float] = defaultdict(float)
        for link in links:
            if max(link[:2]) < self._words:
                age = max(self._ages[link.source], self._ages[link.target])
                headroom[age] = max(headroom[age], _rise(link))
        bottom = 0.0
        for age in sorted(set(self._ages), reverse=True):
            x, y = float(MARGIN), bottom + MARGIN + headroom[age]
            for box, its_age in zip(self.boxes, self._ages, strict=False):
                if its_age == age:
                    box.x, box.y = x, y
                    x += box.width + WORD_GAP
            bottom = y + WORD_HEIGHT
        return bottom

    def _stack_cards(self, links: Sequence[Link]) -> list[list[int]]:
        """The tables that the words link to most come first, so that links are short."""
        words_of = defaultdict(set)
        for first, last in (sorted(link[:2]) for link in links):
            if first < self._words:
                words_of[last].add(first)
        named = {card[0]: set().union(*(words_of[node] for node in card)) for card in self.cards}
        ranked = sorted(self.cards, key=lambda card: (not words_of[card[0]], -len(named[card[0]])))
        count = min(len(ranked), 4)
        ranked[:count] = sorted(ranked[:count], key=lambda c: min(named[c[0]], default=self._words))
        lanes: list[list[int]] = [[] for _ in range(count)]
        bottoms = [self._top] * count
        for card in ranked:
            lane = bottoms.index(min(bottoms))
            for row, node in enumerate(card):
                self.boxes[node].y = bottoms[lane] + row * ROW
            bottoms[lane] += len(card) * ROW + CARD_GAP
            lanes[lane] += card
        return lanes

    def _spread(self, links: Sequence[Link]) -> None:
        """Give each gutter the width that its tracks need, and centre the rows and the lanes."""
        bundles: list[set[tuple[int, int]]] = [set() for _ in range(len(self._lanes) + 1)]
        for link in links:
            for gutter in self._gutters(link):
                bundles[gutter].add(self._bundle(link))
        gutters = [min(28 + TRACK * len(tracks), MAX_GUTTER) for tracks in bundles]
        lanes = [max(96, *(self.boxes[n].width + 20 for n in lane)) for lane in self._lanes]
        ends = {age: box.x + box.width for age, box in zip(self._ages, self.boxes, strict=False)}
        span = sum(gutters) + sum(lanes)
        self.width = max([span, 560, *(end + MARGIN for end in ends.values())])
        for age, box in zip(self._ages, self.boxes, strict=False):
            box.x += (self.width - MARGIN - ends[age]) / 2
        steps = map(sum, zip(gutters, lanes, strict=False))
        for gutter, x in enumerate(accumulate(steps, initial=(self.width - span) / 2)):
            pitch = (gutters[gutter] - 24) / (len(bundles[gutter]) + 1)
            for track, bundle in enumerate(sorted(bundles[gutter]), 1):
                self._tracks[gutter, bundle] = x + 12 + track * pitch
            for node in self._lanes[gutter] if gutter < len(lanes) else ():
                self.boxes[node].x, self.boxes[node].width = x + gutters[gutter], lanes[gutter]

    def _bundle(self, link: Link) -> tuple[int, int]:
        first = min(link[:2])
        return first if first < self._words else link.target, link.family

    def _gutters(self, link: Link) -> Sequence[int]:
        """Those that an edge passes, in order. Gutter `n` lies left of lane `n`."""
        lanes = [self._lane_of[node] for node in link[:2] if node >= self._words]
        if len(lanes) < 2:
            return lanes
        start, end = lanes
        return range(start, end, -1) if start > end else range(start + 1, max(end, start + 1) + 1)

    def _port(self, node: int, gutter: int, link: Link) -> Point:
        box = self.boxes[node]
        y = box.y + ROW / 2 + (link.family % 3 - 1) * 4
        # Rows that face each other across a gutter must not seem joined.
        return (box.x, y + 2) if gutter == self._lane_of[node] else (box.x + box.width, y - 2)

    def _gap(self, lane: int, near: float, link: Link) -> float:
        """The height at which an edge crosses a lane: under the card that ends nearest."""
        ends = (self.boxes[c[-1]].bottom for c in self.cards if self._lane_of[c[0]] == lane)
        return min(ends, key=lambda y: abs(y - near)) + 5 + link.target % 5 * 4

    def _arc(self, link: Link) -> str:
        source, target = self.boxes[link.source], self.boxes[link.target]
        start = source.centre + (5 if target.x > source.x else -5)  # clear of arriving arrows
        top = min(source.y, target.y) - _rise(link) * 4 / 3
        return "M{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(
            *(start, source.y, start, top, target.centre, top, target.centre, target.y)
        )


def _rise(link: Link) -> float:
    return min(18 * abs(link.source - link.target) ** 0.6, 110)


def _rounded(points: Sequence[Point]) -> str:
    """Path data through the points, less its first command, with round corners."""

    def towards(corner: Point, other: Point) -> str:
        share = min(0.5, 6 / (dist(corner, other) or 1))
        return " ".join(f"{a + (b - a) * share:.1f}" for a, b in zip(corner, other, strict=True))

    def corners() -> Iterator[str]:
        for before, at, after in zip(points, points[1:], points[2:], strict=False):
            yield f"L{towards(at, before)}Q{at[0]:.1f} {at[1]:.1f} {towards(at, after)}"

    first, last = (f"{x:.1f} {y:.1f}" for x, y in (points[0], points[-1]))
    return f"{first}{''.join(corners())}L{last}"
