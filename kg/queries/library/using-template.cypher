// The articles that use a template, such as an infobox.
// $template: template
MATCH (article:Article)-[:USES_TEMPLATE]->(:Template {title: $template, lang: $lang})
RETURN article.title AS title
ORDER BY title
