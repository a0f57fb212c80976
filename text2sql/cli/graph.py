"""`text2sql graph`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING

from text2sql.cli import printable
from text2sql.cli.jobs import Config, add_overrides, output_file
from text2sql.configuration import compose
from text2sql.database import Database
from text2sql.errors import unknown_name
from text2sql.storage import write_text

if TYPE_CHECKING:
    from text2sql.graph.builder import GraphBuilder
    from text2sql.graph.graph import Graph

SHOWN = 12  # edges of a family that was not asked for by name


def graph(arguments: list[str]) -> None:
    options = _options(arguments)
    from text2sql.language.synonyms import Synonyms
    from text2sql.questions import require_question

    questions = [*options.after, options.question]
    for question in questions:
        require_question(question)
    config = compose(options.overrides)
    families = config["encoder"]["relations"]
    for name in set(options.family) - set(families):
        raise unknown_name("relation of this encoder:", name, families)
    output = output_file(options.output) if options.output else None
    synonyms = Synonyms.load(options.synonyms) if options.synonyms else None
    builder = _builder(config)
    built = builder.build(builder.example(questions, Database.open(options.database), synonyms))
    whole = options.family or config["extra_relations"]
    for line in _lines(built, options.family or families, whole):
        print(printable(line))
    if output:
        from text2sql.graph.drawing import draw_graph

        write_text(output, draw_graph(built, options.family or None))
        print(f"Wrote {output}")


def _options(arguments: list[str]) -> Namespace:
    command = ArgumentParser(
        "text2sql graph",
        description="Print the edges that a question gets, by family. It needs no checkpoint.",
    )
    add = command.add_argument
    add("database", help="a SQLite file, or a PostgreSQL or MySQL URL")
    add("question", help="in quotes")
    add("--family", action="append", default=[], metavar="NAME", help="only this one, in full")
    add("--after", action="append", default=[], metavar="QUESTION", help="an earlier turn")
    add("--synonyms", type=Path, metavar="FILE", help="a YAML file of other names")
    add("--output", metavar="FILE.svg", help="also draw the graph")
    add_overrides(command, "encoder=s2sql or extra_relations=[FILE.py]")
    options = command.parse_intermixed_args(arguments)
    if options.output and not options.output.lower().endswith(".svg"):
        command.error("the drawing is SVG: give --output a name that ends in .svg")
    return options


def _builder(config: Config) -> GraphBuilder:
    from text2sql.graph.builder import GraphBuilder
    from text2sql.graph.labels import LabelSet
    from text2sql.language.annotators import annotators

    labels = LabelSet(config["encoder"]["relations"])
    if any("embedder" in family.needs for family in labels.families):
        from text2sql.model.graph_parser import GraphParser

        return GraphParser(config).builder
    options = dict(config["annotator"])
    return GraphBuilder(labels, annotators.create(options.pop("name"), **options))


def _lines(graph: Graph, families: list[str], whole: Collection[str]) -> Iterator[str]:
    words = len(graph.words)
    names = [f'"{name}"' if node < words else name for node, name in enumerate(graph.names)]
    found = {family: list(edges) for family, edges in groupby(graph.edges(), lambda e: e[2])}
    yield f"{words} words, {len(graph.tables)} tables, {len(graph.columns)} columns"
    for family in families:
        edges = found.get(family, [])
        yield f"\n{family}: {len(edges):,} edge{'s' * (len(edges) != 1)}"
        for source, target, _, label in islice(edges, None if family in whole else SHOWN):
            yield f"  {names[source]} -> {names[target]}  {label}"
        if family not in whole and len(edges) > SHOWN:
            yield f"  and {len(edges) - SHOWN:,} more: --family {family}"
