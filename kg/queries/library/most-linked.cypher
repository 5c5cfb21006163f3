// The articles that most articles link to.
// $limit: integer = 20
MATCH (:Article)-[:LINKS_TO]->(article:Article {lang: $lang})
RETURN article.title AS title, count(*) AS links
ORDER BY links DESC, title LIMIT $limit
