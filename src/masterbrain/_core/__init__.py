"""The vocabulary of the game, and the services that every layer above shares.

The game: `codes`, `feedback`, `scoring`, `rules` (with `rule_values` and `limits`) and `facts`.
Sets of codes: `space`, `arrays`, `partition` and `where` with NumPy; `code_text` without it.
Input and output: `json_data`, `spelled`, `files` (with `saved_rules`), `markup` (notebooks),
`palette`, `notices`, and `language`, which has the words in which people write games down.
Long work: `watch`, `workers`, `kernel` (with `kernel_cache` and `kernel_compiler`) and `installed`.

A code is a tuple of indexes into the rules' symbols, and many codes are a `uint8` array. A game
without lies is the case `lies = (0, 0)` of the same code.
"""
