"""Getting a model's files, and the packages that run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robomp2_core.errors import Unavailable

EXTRA = 'install the models extra: `pip install ".[models]"` in a clone, or `make models`'


@contextmanager
def loading(what: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Unavailable(f"cannot load {what} ({error.name} is missing): {EXTRA}") from error
    except (OSError, ValueError) as error:
        raise Unavailable(f"cannot load {what}: {str(error).splitlines()[0]}") from error


def file_of(model: str, name: str) -> str:
    """From a folder, or from the hub, which is not asked for what it has already given."""
    import huggingface_hub as hub

    if Path(model).is_dir():
        return str(Path(model, name).resolve(strict=True))
    cached = hub.try_to_load_from_cache(model, name)
    return cached if isinstance(cached, str) else hub.hf_hub_download(model, name)
