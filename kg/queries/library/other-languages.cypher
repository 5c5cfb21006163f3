// The titles of an article in other languages.
// $title: page
MATCH (:Article {title: $title, lang: $lang})-[:SAME_AS]-(other)
WHERE other.lang <> $lang
RETURN DISTINCT other.lang AS lang, other.title AS title
ORDER BY lang, title
