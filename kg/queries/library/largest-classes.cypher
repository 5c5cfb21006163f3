// The classes that the mappings give to most articles, which are their labels.
// $limit: integer = 20
MATCH (article:Article {lang: $lang})
UNWIND labels(article) AS class
WITH class WHERE class <> 'Article'
RETURN class, count(*) AS articles
ORDER BY articles DESC, class LIMIT $limit
