// The missing pages that most articles link to.
// $limit: integer = 20
MATCH (:Article)-[:LINKS_TO]->(missing:RedLink {lang: $lang})
RETURN missing.title AS title, count(*) AS links
ORDER BY links DESC, title LIMIT $limit
