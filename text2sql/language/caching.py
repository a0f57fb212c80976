"""Caches that live exactly as long as the schema or cell index that they describe."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, cast
from weakref import WeakKeyDictionary, ref

RECENT_QUESTIONS = 256


def cached_per_owner[Function: Callable[..., Any]](
    maxsize: int | None,
) -> Callable[[Function], Function]:
    """An LRU cache for each first argument. Results must not refer back to that argument."""

    def decorate(function: Function) -> Function:
        caches: WeakKeyDictionary[Any, Callable[..., Any]] = WeakKeyDictionary()

        @wraps(function)
        def cached(owner: Any, *arguments: Any) -> Any:
            if (cache := caches.get(owner)) is None:
                weak = ref(owner)
                cache = caches[owner] = lru_cache(maxsize)(lambda *key: function(weak(), *key))
            return cache(*arguments)

        return cast(Function, cached)

    return decorate
