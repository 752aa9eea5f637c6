"""A cache of text embeddings on disk. Losing it costs only time."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import numpy as np

Encode = Callable[[Sequence[str]], np.ndarray]


def cached_vectors(encoder: str, texts: Sequence[str], encode: Encode) -> np.ndarray:
    """`encode(texts)`, without encoding what an earlier process has."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "robomp2")
    path = home / f"vectors-1-{hashlib.sha256(encoder.encode()).hexdigest()[:16]}.sqlite"
    known = _stored(path)
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        fresh = [(t, v.tobytes()) for t, v in zip(missing, encode(missing), strict=True)]
        known.update(fresh)
        with suppress(sqlite3.Error, OSError):
            home.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path)) as store, store:
                store.execute("CREATE TABLE IF NOT EXISTS vectors (text PRIMARY KEY, vector)")
                store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", fresh)
    return np.array([np.frombuffer(known[text], np.float32) for text in texts])


@cache
def _stored(path: Path) -> dict[str, bytes]:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as store:
        return dict(store.execute("SELECT text, vector FROM vectors"))
    return {}
