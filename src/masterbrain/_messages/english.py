"""English for the front ends' own tables and help. Whatever lies below them uses a `Message`."""


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"
