"""Who liked what: a table of ratings and a table of titles."""
