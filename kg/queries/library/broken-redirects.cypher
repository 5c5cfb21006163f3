// Redirects whose target has no page.
// $limit: integer = 20
MATCH (redirect:Redirect {lang: $lang})-[:REDIRECTS_TO]->(missing:RedLink)
RETURN redirect.title AS title, missing.title AS target
ORDER BY title LIMIT $limit
