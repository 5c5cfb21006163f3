<?php
// Writes languages.json from a copy of MediaWiki: php languages.php /usr/share/mediawiki > languages.json

const MESSAGES = '/^((january|february|march|april|may|june|july|august|september|october|november|december)(-gen)?'
	. '|may_long|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec|(sun|mon|tues|wednes|thurs|fri|satur)day'
	. '|sun|mon|tue|wed|thu|fri|sat|(comma|colon|semicolon|word|pipe)-separator|and|parentheses|ellipsis)$/';
const UNUSED_WORDS = '/^(img_|url_|defaultsort_|displaytitle_|pagesincategory_|redirect$)/';
const NS = ['MEDIA', 'SPECIAL', 'MAIN', 'TALK', 'USER', 'USER_TALK', 'PROJECT', 'PROJECT_TALK', 'FILE', 'FILE_TALK',
	'MEDIAWIKI', 'MEDIAWIKI_TALK', 'TEMPLATE', 'TEMPLATE_TALK', 'HELP', 'HELP_TALK', 'CATEGORY', 'CATEGORY_TALK'];

function variables_of($file) {
	require $file;
	return get_defined_vars();
}

foreach (NS as $index => $name) {
	define("NS_$name", $index - 2);
}
$root = $argv[1];
$extensions = array_map('variables_of', glob("$root/extensions/{ParserFunctions,Scribunto}/*.magic.php", GLOB_BRACE));
$english = [];
$lines = [];
foreach (array_unique(["$root/languages/messages/MessagesEn.php", ...glob("$root/languages/messages/*.php")]) as $file) {
	$code = strtolower(strtr(substr(basename($file, '.php'), strlen('Messages')), '_', '-'));
	$own = variables_of($file);
	$magic = $own['magicWords'] ?? [];
	foreach ($extensions as $extension) {
		$magic += $extension['magicWords'][$code] ?? [];
	}
	$words = [];
	$exact = [];
	foreach ($magic as $id => $aliases) {
		$is_exact = array_shift($aliases);
		$aliases = array_diff(array_map(fn($alias) => rtrim($alias, ':'), $aliases), $english[$id] ?? []);
		if ($aliases && !preg_match(UNUSED_WORDS, $id) && !str_starts_with(reset($aliases), '__')) {
			$words[$id] = array_values($aliases);
			$exact = $is_exact && $code == 'en' ? [...$exact, $id] : $exact;
		}
	}
	$english = $english ?: $words;
	$messages = json_decode(@file_get_contents("$root/languages/i18n/$code.json") ?: '{}', true);
	$lines[] = "\"$code\":" . json_encode(array_filter([
		'fallbacks' => array_filter(array_map('trim', explode(',', $own['fallback'] ?? ''))),
		'words' => $words,
		'case_sensitive' => $exact,
		'messages' => array_intersect_key($messages, array_flip(preg_grep(MESSAGES, array_keys($messages)))),
		'separators' => $own['separatorTransformTable'] ?? null,
		'digits' => implode(array_map(fn($digit) => $own['digitTransformTable'][$digit] ?? '', range(0, 9))),
		'grouping' => $own['digitGroupingPattern'] ?? null,
		'fewest_grouped' => $own['minimumGroupingDigits'] ?? null,
	]) ?: new stdClass(), JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES);
}
echo "{\n", implode(",\n", $lines), "\n}\n";
