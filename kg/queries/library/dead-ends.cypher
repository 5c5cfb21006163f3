// Articles that link to no other article.
// $limit: integer = 20
MATCH (article:Article {lang: $lang})
WHERE NOT EXISTS { MATCH (article)-[:LINKS_TO]->(:Article) }
RETURN article.title AS title
ORDER BY title LIMIT $limit
