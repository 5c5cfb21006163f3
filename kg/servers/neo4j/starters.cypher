// The most linked article, with some of its links and categories
MATCH (a:Article)
WITH a ORDER BY COUNT { (a)<-[:LINKS_TO]-() } DESC, a.title LIMIT 1
RETURN a, [p = (a)-[:LINKS_TO]->(:Article) | p][..8] AS links,
       [p = (a)-[:LINKS_TO]->(:RedLink) | p][..3] AS missing,
       [p = (a)-[:IN_CATEGORY|REDIRECTS_TO]-() | p][..5] AS others;

// The category with most subcategories, two levels deep
MATCH (c:Category {hidden: false})
WITH c ORDER BY COUNT { (c)<-[:SUBCATEGORY_OF]-() } DESC, c.title LIMIT 1
MATCH p = (c)<-[:SUBCATEGORY_OF*0..2]-()
RETURN p LIMIT 40;

// The shortest chains of links between two articles taken by chance
MATCH (a:Article) WITH a ORDER BY rand() LIMIT 2
WITH collect(a) AS pair WITH pair[0] AS a, pair[1] AS b
OPTIONAL MATCH p = allShortestPaths((a)-[:LINKS_TO*..6]->(b))
RETURN a, b, p LIMIT 10;

// The missing pages that most articles link to
MATCH (missing:RedLink)
RETURN missing.title AS title, COUNT { (missing)<-[:LINKS_TO]-() } AS links
ORDER BY links DESC, title LIMIT 20;

// People and where they were born, if DBpedia's mappings are loaded
OPTIONAL MATCH p = (:Person)-[:birthPlace]->()
RETURN p LIMIT 40;

// The earliest birth dates, if DBpedia's mappings are loaded
OPTIONAL MATCH (p:Person) WHERE p.birthDate < date('1900-01-01')
RETURN p.title AS title, p.birthDate AS born, labels(p) AS labels
ORDER BY born, title LIMIT 20;

// The labels, and the edges between them
CALL db.schema.visualization();
