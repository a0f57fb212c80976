"""`text2sql list`."""

from argparse import ArgumentParser

from text2sql.cli.jobs import add_overrides
from text2sql.configuration import PART_GROUPS, compose, config_folders, group_options, registry_of


def list_parts(arguments: list[str]) -> None:
    command = ArgumentParser(
        "text2sql list", description="List the registered parts and the configs, plugins' included."
    )
    add_overrides(command, "plugins=[FILE]")
    config = compose(command.parse_args(arguments).overrides, "list")
    from text2sql.datasets import datasets
    from text2sql.encoders import losses
    from text2sql.relations import relations

    groups = group_options(config_folders(config["plugins"]))
    registries = {group: registry_of(group) for group in PART_GROUPS} | {"data": datasets}
    choices = {f"{g}=": {*options, *registries.get(g, ())} for g, options in groups.items()}
    choices |= {"extra_relations=": set(relations), "encoder.losses.": set(losses)}
    for setting, names in sorted(choices.items()):
        print(f"{setting:<18}{', '.join(sorted(names))}")
