<?php
// A wiki that is set up as Wikimedia's are, writes only to its folder, and asks no server for anything.

$wiki = json_decode( getenv( 'KG_WIKI' ), true );

$wgDBtype = 'sqlite';
$wgDBname = 'wiki';
$wgSQLiteDataDir = $wgCacheDirectory = $wgTmpDirectory = $wgUploadDirectory = $wiki['folder'];
$wgMainCacheType = $wgMessageCacheType = 'hash';
$wgParserCacheType = $wgMainStash = CACHE_NONE;
$wgLocalisationCacheConf['store'] = 'array';
$wgDisableSearchUpdate = true;
$wgShowExceptionDetails = true;

$wgServer = '//' . $wiki['host'];
$wgCanonicalServer = 'https://' . $wiki['host'];
$wgScriptPath = '/w';
$wgArticlePath = '/wiki/$1';
$wgLanguageCode = $wiki['language'];
$wgLocalInterwikis = [ $wiki['language'] ];
$wgLocaltimezone = 'UTC';
$wgFragmentMode = [ 'html5' ];
$wgCapitalLinks = !$wiki['case_sensitive'];
$wgExpensiveParserFunctionLimit = 500;
$wgSitename = $wiki['namespaces'][NS_PROJECT] ?? 'Project';
foreach ( $wiki['namespaces'] as $number => $name ) {
	if ( $number > 0 ) {
		$wgExtraNamespaces[$number] = strtr( $name, ' ', '_' );
	}
}

wfLoadExtensions( [ 'Cite', 'ParserFunctions', 'Poem', 'Scribunto' ] );
$wgScribuntoDefaultEngine = 'luasandbox';
$wgPFEnableStringFunctions = true;

// It has no images, and would put that down to the page.
$wgUploadMissingFileUrl = '/upload';
$wgHooks['ParserAfterTidy'][] = function ( $parser ) {
	$names = array_map(
		fn ( $key ) => strtr( wfMessage( $key )->inContentLanguage()->text(), ' ', '_' ),
		[ 'broken-file-category', 'duplicate-args-category', 'nonnumeric-formatnum', 'scribunto-common-error-category' ]
	);
	$output = $parser->getOutput();
	$output->setCategories( array_diff_key( $output->getCategories(), array_flip( $names ) ) );
};

// Wikimedia has extensions for these. With no Wikidata to ask, they show nothing.
const SILENT_FUNCTIONS = [ 'coordinates', 'isin', 'property', 'related', 'statements' ];
$wgHooks['LocalisationCacheRecache'][] = function ( $cache, $code, &$data ) {
	foreach ( SILENT_FUNCTIONS as $name ) {
		$data['magicWords'][$name] = [ 0, $name ];
	}
};
$wgHooks['ParserFirstCallInit'][] = function ( $parser ) {
	foreach ( SILENT_FUNCTIONS as $name ) {
		$parser->setFunctionHook( $name, fn () => '' );
	}
};
