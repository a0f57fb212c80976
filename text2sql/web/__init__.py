"""A JSON API and one page for asking one database."""
