"""Writing a file so that a failure loses nothing."""

import errno
import os

Path = str | os.PathLike[str]
_OTHER_FORMATS = {".arff", ".csv", ".xlsx", ".svg", ".png", ".jpg", ".jpeg", ".pdf", ".py"}


def write_whole(path: Path, text: str, suffix: str) -> None:
    """Write beside `path`, then swap the new file in. `suffix` says what format `text` is in."""
    import shutil

    stem, ending = os.path.splitext(path)
    if ending.lower() in _OTHER_FORMATS - {suffix}:
        raise ValueError(f"save writes {suffix} files, not {ending}; use {stem + suffix!r}")
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
        if os.path.exists(target):
            if not os.path.isfile(target) or not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, "Not a file that can be written")
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
