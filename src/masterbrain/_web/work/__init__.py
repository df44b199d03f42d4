"""What each route does, as plain functions that know nothing of HTTP."""
