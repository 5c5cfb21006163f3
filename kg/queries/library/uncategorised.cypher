// Articles that are in no category but hidden ones.
// $limit: integer = 20
MATCH (article:Article {lang: $lang})
WHERE NOT EXISTS { MATCH (article)-[:IN_CATEGORY]->(:Category {hidden: false}) }
RETURN article.title AS title
ORDER BY title LIMIT $limit
