"""`python -m masterbrain` is the `masterbrain` command."""

from masterbrain._cli.app import main

if __name__ == "__main__":
    main()
