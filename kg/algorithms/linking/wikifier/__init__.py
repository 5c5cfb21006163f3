"""Links text as the wiki's own editors would (Milne and Witten, 2008; Paci, Pedrazzi and Turra, 2010)."""
