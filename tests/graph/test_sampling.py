from random import Random

import pytest

from text2sql.graph.batch import batch_gold, kept_actions, renumber
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.cache import Cache
from text2sql.graph.labels import LabelSet
from text2sql.graph.lessons import make_lesson
from text2sql.graph.sampling import Sampler

QUESTIONS = ["Which towns have shows?", "Who sits a cat?"]
PREVIOUS = 'SELECT "Home Town" FROM show'
GOLD = "SELECT name FROM owner JOIN pet ON owner.id = sitter_id WHERE kind = 'cat'"
NAMED = {"owner", "pet", "owner.name", "pet.kind"}
JOINING = {"owner.id", "pet.sitter_id"}


@pytest.fixture(scope="module")
def lesson(pets):
    builder = GraphBuilder(LabelSet(["position", "schema", "name_link", "value_link"]))
    with Cache() as cache:
        return make_lesson(builder, builder.example(QUESTIONS, pets), GOLD, PREVIOUS, cache)


def sample(lesson, seed, **options):
    sampler = Sampler(**options)
    return sampler.graph(sampler.draw(lesson, Random(seed)))


def test_the_leanest_sample_keeps_gold_keys_and_the_previous_turn(lesson):
    graph = sample(lesson, 0, distractors=0, keep_columns=0)
    items = set(graph.names[len(graph.words) :])
    assert items == NAMED | JOINING | {"pet.id", "pet.owner_id", "show", "show.Home Town"}


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_is_a_slice_with_the_same_actions(lesson, seed):
    whole, graph = lesson.graph.unpack(), sample(lesson, seed, keep_columns=0.5)
    places = [whole.names.index(name) for name in graph.names[len(graph.words) :]]
    places = [*range(len(graph.words)), *places]
    assert (graph.labels == whole.labels[:, places][:, :, places]).all()
    gold, kept = batch_gold([lesson], [graph]), kept_actions(graph)
    assert kept[gold.actions[0]].tolist() == lesson.trace.actions.tolist()
    assert kept[renumber(lesson.previous, graph)].tolist() == lesson.previous
    assert gold.steps.marks.gather(-1, gold.actions[..., None]).all()
    for chosen, expected in ((gold.named, NAMED), (gold.used, NAMED | JOINING)):
        assert {graph.names[node] for node in chosen[0].nonzero()} == expected


def test_samples_vary_with_the_seed_alone(lesson):
    orders = [tuple(sample(lesson, seed).names) for seed in (0, 0, 1, 2)]
    assert orders[0] == orders[1] and len(set(orders)) == 3


def test_hiding_links_leaves_the_structure_and_the_lesson(lesson):
    def families(graph):
        return {family for _, _, family, _ in graph.edges()}

    assert families(sample(lesson, 0, hide_links=1)) == {"position", "schema"}
    assert families(sample(lesson, 0)) == {"position", "schema", "name_link", "value_link"}
