// The relationships that the mappings give an article, such as its birthPlace.
// $title: page
MATCH (:Article {title: $title, lang: $lang})-[relationship]->(other)
WHERE relationship._kg IS NOT NULL
RETURN type(relationship) AS type, other.title AS title
ORDER BY type, title
