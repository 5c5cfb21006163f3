// The articles that share most visible categories with an article.
// $title: page
// $limit: integer = 20
MATCH (page:Article {title: $title, lang: $lang})-[:IN_CATEGORY]->(category:Category {hidden: false})
MATCH (category)<-[:IN_CATEGORY]-(article:Article)
WHERE article.title <> page.title
RETURN article.title AS title, count(*) AS shared
ORDER BY shared DESC, title LIMIT $limit
