// The articles that an article links to.
// $title: page
MATCH (:Article {title: $title, lang: $lang})-[:LINKS_TO]->(article:Article)
RETURN article.title AS title
ORDER BY title
