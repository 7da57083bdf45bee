"""Getting text into and out of files safely."""

import os
from contextlib import suppress

FilePath = str | os.PathLike[str]
MOST_BYTES = 100_000_000


def read_text(path: FilePath, encoding: str) -> str:
    """Return a file's text."""
    if os.path.getsize(os.fspath(path)) > MOST_BYTES:
        raise ValueError(f"{path} is over the limit of 100 MB; use a sample of its rows")
    try:
        with open(path, encoding=encoding) as file:
            return file.read()
    except (UnicodeError, LookupError):
        raise ValueError(
            f"cannot read {path} as {encoding}; try encoding='cp1252' or 'utf-16'"
        ) from None


def write_whole(path: FilePath, text: str, suffix: str) -> None:
    """Write a draft beside `path`, then swap it in. `suffix` says what format `text` is in."""
    target = os.path.realpath(path)
    if not target.lower().endswith(suffix):
        raise ValueError(f"save writes only {suffix} files; use a name that ends in {suffix}")
    unique = os.urandom(8).hex()
    draft = os.path.join(os.path.dirname(target), f"draft-{unique}{suffix}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                open(target, "ab").close()  # which fails if the old file is read-only
                os.chmod(draft, os.stat(target).st_mode)
            file.write(text.encode())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None  # not the draft's
    finally:
        with suppress(OSError):
            os.remove(draft)
