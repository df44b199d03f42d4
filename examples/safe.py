"""A game inside another program: crack the safe, though its dial may lie once."""

import masterbrain as mb

game = mb.Game(mb.Rules(pegs=3, symbols="12345", lies=1, ending="hit"), maker="cunning")
print("The safe has three digits from 1 to 5. Type a guess, or nothing for a hint.")
while game.status == "playing":
    try:
        guess = input("> ") or mb.hint(game.clues, game.rules).guess
        print(f"{guess}: {game.guess(guess)}")
    except mb.InputError as error:
        print(error)
    except EOFError:
        game.resign()
print("It opens!" if game.status == "solved" else f"It stays shut. The code was {game.secret}.")
