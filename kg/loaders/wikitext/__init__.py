"""The wikitext scanner: text, links, categories, templates and infoboxes from one visit to each page."""
