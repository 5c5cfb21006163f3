-- What a method proposed. It is a decision once `accepted` is set.
CREATE TABLE suggestions (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    lang TEXT NOT NULL,
    scope TEXT NOT NULL,
    item TEXT NOT NULL,  -- a JSON array
    title TEXT NOT NULL,  -- empty if it names no page
    edition INTEGER NOT NULL,
    accepted INTEGER,
    decided_by TEXT,
    decided_at TEXT,
    turn INTEGER,  -- the order of the decisions
    UNIQUE (kind, lang, scope, item, title, edition)
);
CREATE INDEX suggestions_by_turn ON suggestions (turn);
