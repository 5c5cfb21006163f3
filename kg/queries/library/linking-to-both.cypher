// The articles that link to both of two pages.
// $a: page
// $b: page
MATCH (article:Article)-[:LINKS_TO]->(:Article|RedLink {title: $a, lang: $lang})
MATCH (article)-[:LINKS_TO]->(:Article|RedLink {title: $b, lang: $lang})
RETURN article.title AS title
ORDER BY title
