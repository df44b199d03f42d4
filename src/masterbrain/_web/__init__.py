"""The web board: a JSON API over the layers below, and the page that uses it."""
