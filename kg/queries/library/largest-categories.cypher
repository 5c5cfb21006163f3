// The visible categories with most articles.
// $limit: integer = 20
MATCH (:Article)-[:IN_CATEGORY]->(found:Category {lang: $lang, hidden: false})
RETURN found.title AS category, count(*) AS articles
ORDER BY articles DESC, category LIMIT $limit
