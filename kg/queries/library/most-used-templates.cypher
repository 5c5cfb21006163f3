// The templates that most articles use.
// $limit: integer = 20
MATCH (:Article)-[:USES_TEMPLATE]->(used:Template {lang: $lang})
RETURN used.title AS template, count(*) AS articles
ORDER BY articles DESC, template LIMIT $limit
