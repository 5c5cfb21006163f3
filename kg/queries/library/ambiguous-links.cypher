// The disambiguation pages that most articles link to, mostly by mistake.
// $limit: integer = 20
MATCH (:Article)-[:LINKS_TO]->(page:Article {lang: $lang, disambiguation: true})
RETURN page.title AS title, count(*) AS links
ORDER BY links DESC, title LIMIT $limit
