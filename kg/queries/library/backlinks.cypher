// The articles that link to a page.
// $title: page
MATCH (article:Article)-[:LINKS_TO]->(:Article|RedLink {title: $title, lang: $lang})
RETURN article.title AS title
ORDER BY title
