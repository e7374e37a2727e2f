"""The way to a value within a file, by keys and places in lists."""

KeyPath = tuple[str | int, ...]


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


def split_path(path: str) -> KeyPath:
    return tuple(int(key) if key.isdecimal() and len(key) < 10 else key for key in path.split(".") if path)
