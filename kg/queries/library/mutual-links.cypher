// The articles that an article links to and that link back.
// $title: page
MATCH (page:Article {title: $title, lang: $lang})-[:LINKS_TO]->(article:Article)-[:LINKS_TO]->(page)
RETURN article.title AS title
ORDER BY title
