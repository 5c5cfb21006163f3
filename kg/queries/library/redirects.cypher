// The other titles that lead to a page.
// $title: page
MATCH (redirect:Redirect)-[:REDIRECTS_TO]->(:Article|RedLink {title: $title, lang: $lang})
RETURN redirect.title AS title
ORDER BY title
