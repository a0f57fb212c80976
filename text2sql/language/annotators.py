"""Dependency parsers. Each picks its English or Chinese model per question, and loads it late."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from importlib.metadata import entry_points
from threading import Lock
from typing import Any, NamedTuple

from text2sql.errors import Text2SQLError
from text2sql.language.script import has_han, plain_script
from text2sql.registry import Registry


class MissingModel(Text2SQLError):
    """A parser or its model is not installed. The message names the command to run."""


class Arc(NamedTuple):
    """A dependency between two `(start, end)` ranges of characters."""

    head: tuple[int, int]
    dependent: tuple[int, int]


class Annotator(ABC):
    """Subclasses say how to load a language's pipeline and how to read arcs from its output."""

    def __init__(self) -> None:
        self._pipelines: dict[str, Any] = {}
        self._lock = Lock()  # neither library promises that a pipeline can be shared by threads
        self._cached_arcs = lru_cache(maxsize=1024)(self._parse)

    @abstractmethod
    def load(self, language: str) -> Any:
        """A callable that parses "en" or "zh" text. Raises `MissingModel`."""

    @abstractmethod
    def read(self, document: Any) -> Iterator[Arc]:
        """The arcs of what the pipeline returned."""

    def arcs(self, question: str) -> tuple[Arc, ...]:
        return self._cached_arcs(question)

    def check(self, *languages: str) -> None:
        """Raise `MissingModel` now rather than at the first question. Default: English."""
        with self._lock:
            for language in languages or ("en",):
                self._pipeline(language)

    def _parse(self, question: str) -> tuple[Arc, ...]:
        with self._lock:
            pipeline = self._pipeline("zh" if has_han(question) else "en")
            return tuple(self.read(pipeline(plain_script(question))))

    def _pipeline(self, language: str) -> Any:
        if language not in self._pipelines:
            self._pipelines[language] = self.load(language)
        return self._pipelines[language]


annotators: Registry[type[Annotator]] = Registry("annotator")


@annotators.register("spacy")
class SpacyAnnotator(Annotator):
    """`english` and `chinese` are installed spaCy pipeline packages."""

    def __init__(self, english: str = "en_core_web_sm", chinese: str = "zh_core_web_sm") -> None:
        super().__init__()
        self._models = {"en": english, "zh": chinese}

    def load(self, language: str) -> Any:
        model = self._models[language]
        try:
            # A checkpoint's config sets the name, and spaCy would import any package or folder.
            if not entry_points(group="spacy_models", name=model):
                raise ImportError(model)
            import spacy

            return spacy.load(model, exclude=["ner", "lemmatizer", "tagger", "attribute_ruler"])
        except (ImportError, OSError) as error:
            raise MissingModel(
                f"The spaCy model '{model}' is not installed. "
                f"Run: pip install spacy && python -m spacy download {model}"
            ) from error

    def read(self, document: Any) -> Iterator[Arc]:
        ranges = [(token.idx, token.idx + len(token)) for token in document]
        for token in document:
            if token.head.i != token.i:
                yield Arc(ranges[token.head.i], ranges[token.i])


@annotators.register("stanza")
class StanzaAnnotator(Annotator):
    """Reads Stanza's own folder, which `STANZA_RESOURCES_DIR` moves. Nothing is downloaded."""

    def load(self, language: str) -> Any:
        try:
            import stanza

            return stanza.Pipeline(
                language,
                processors="tokenize,pos,lemma,depparse",
                download_method=None,
                logging_level="ERROR",
            )
        except (ImportError, FileNotFoundError) as error:
            raise MissingModel(
                f"Stanza's '{language}' models are not installed. Run: pip install stanza && "
                f'python -c "import stanza; stanza.download({language!r})"'
            ) from error

    def read(self, document: Any) -> Iterator[Arc]:
        for sentence in document.sentences:
            ranges = [_stanza_range(word) for word in sentence.words]
            for word, dependent in zip(sentence.words, ranges, strict=True):
                if word.head:  # counted from 1; 0 marks the root
                    yield Arc(ranges[word.head - 1], dependent)


def _stanza_range(word: Any) -> tuple[int, int]:
    """The words of a contraction may have no offsets but their token's."""
    located = word if word.start_char is not None else word.parent
    return located.start_char, located.end_char
