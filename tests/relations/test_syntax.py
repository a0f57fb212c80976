from importlib.util import find_spec

import pytest

from text2sql.database import Database
from text2sql.errors import Text2SQLError
from text2sql.language.annotators import MissingModel, StanzaAnnotator, annotators
from text2sql.language.example import Example
from text2sql.relations import relations

needs_models = pytest.mark.skipif(
    not (find_spec("en_core_web_sm") and find_spec("zh_core_web_sm")),
    reason="run scripts/install_spacy_models.sh",
)


@pytest.fixture(scope="module", autouse=True)
def stanza_folder(tmp_path_factory):
    """Stanza reads the variable once, when it is imported."""
    folder = tmp_path_factory.mktemp("stanza")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STANZA_RESOURCES_DIR", str(folder))
        yield folder


@pytest.fixture(scope="module")
def spacy():
    return annotators.create("spacy")


@pytest.fixture(scope="module")
def arcs(pets_path):
    def arcs(annotator, *questions):
        example = Example(questions, Database.open(pets_path), annotator)
        edges = list(relations["syntax"].find(example))
        assert all(head.age == dependent.age for head, dependent, _ in edges)
        return {(head.text, dependent.text) for head, dependent, _ in edges}

    return arcs


def test_arcs_are_local_and_their_absence_is_not():
    labels = {label.name: (label.local, label.default) for label in relations["syntax"].labels}
    assert labels == {"forward": (True, False), "backward": (True, False), "none": (False, True)}


@needs_models
def test_english_arcs(arcs, spacy):
    found = arcs(spacy, "Show  the names of old owners.")
    assert found >= {("Show", "names"), ("names", "the"), ("of", "owners"), ("owners", "old")}


@needs_models
def test_each_question_is_parsed_in_its_own_language(arcs, spacy):
    found = arcs(spacy, "Show the names.", "顯示學生的名字")
    assert found >= {("Show", "names"), ("顯示", "名字"), ("名字", "學生")}


def test_stanza_documents_align_by_offsets(arcs):
    stanza = pytest.importorskip("stanza")
    question = "Who can't pay first_fee? List them"

    def word(number, text, head):
        start = question.index(text)
        offsets = {"start_char": start, "end_char": start + len(text)}
        return {"id": number, "text": text, "head": head, **offsets}

    contraction = [
        word((2, 3), "can't", None),
        {"id": 2, "text": "ca", "head": 4},
        {"id": 3, "text": "n't", "head": 4},
    ]
    first = [word(1, "Who", 4), *contraction, word(4, "pay", 0), word(5, "first_fee", 4)]
    document = stanza.Document([first, [word(1, "List", 0), word(2, "them", 1)]], text=question)

    class Parsed(StanzaAnnotator):
        def load(self, language):
            return lambda text: document

    assert arcs(Parsed(), question) == {
        *(("pay", dependent) for dependent in ("Who", "can't", "first", "_", "fee")),
        ("List", "them"),
    }


def test_a_missing_spacy_model_names_the_command():
    annotator = annotators.create("spacy", english="en_not_installed")
    with pytest.raises(MissingModel, match="python -m spacy download en_not_installed"):
        annotator.check()


def test_spacy_loads_only_installed_pipelines(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    for name in (str(tmp_path), "numpy", "blank:en"):
        with pytest.raises(MissingModel, match="is not installed"):
            annotators.create("spacy", english=name).check()


def test_stanza_takes_no_folder(tmp_path):
    with pytest.raises(Text2SQLError, match="model_dir"):
        annotators.create("stanza", model_dir=str(tmp_path))


def test_missing_stanza_models_name_the_command(stanza_folder):
    with pytest.raises(MissingModel, match=r"stanza\.download\('zh'"):
        annotators.create("stanza").arcs("显示名字")
    assert not list(stanza_folder.iterdir())


def test_syntax_is_never_skipped_silently(arcs):
    with pytest.raises(Text2SQLError, match="needs an annotator"):
        arcs(None, "Show the names.")
