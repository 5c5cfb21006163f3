"""Bilingual terms from language links, redirects and anchors (Erdmann, Nakayama, Hara and Nishio, 2009)."""
