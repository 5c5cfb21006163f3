// Articles that no article links to, disambiguation pages aside.
// $limit: integer = 20
MATCH (article:Article {lang: $lang})
WHERE NOT article.disambiguation AND NOT EXISTS { MATCH (:Article)-[:LINKS_TO]->(article) }
RETURN article.title AS title
ORDER BY title LIMIT $limit
