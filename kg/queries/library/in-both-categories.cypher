// The articles that are in both of two categories.
// $a: category
// $b: category
MATCH (article:Article)-[:IN_CATEGORY]->(:Category {title: $a, lang: $lang})
MATCH (article)-[:IN_CATEGORY]->(:Category {title: $b, lang: $lang})
RETURN article.title AS title
ORDER BY title
