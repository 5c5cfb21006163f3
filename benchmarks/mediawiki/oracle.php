<?php
// Answers each line of JSON, a method's name and its arguments, with a line that lists the result.

use MediaWiki\MediaWikiServices;
use MediaWiki\Revision\MutableRevisionRecord;
use MediaWiki\Revision\SlotRecord;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class Oracle extends Maintenance {
	public function execute() {
		while ( $line = fgets( STDIN ) ) {
			$request = json_decode( $line, true );
			$result = $this->{array_shift( $request )}( ...$request );
			echo json_encode( [ $result ], JSON_INVALID_UTF8_SUBSTITUTE ), "\n";
		}
	}

	private function save( $pages ) {
		$services = MediaWikiServices::getInstance();
		$database = $this->getDB( DB_PRIMARY );
		$user = User::newSystemUser( 'Oracle' );
		$this->beginTransaction( $database, __METHOD__ );
		foreach ( $pages as [ $name, $text ] ) {
			$title = Title::newFromText( $name );
			if ( !$title || !$title->canExist() ) {
				continue;
			}
			$page = $services->getWikiPageFactory()->newFromTitle( $title );
			$id = $page->getId() ?: $page->insertOn( $database );
			$revision = ( new MutableRevisionRecord( $title ) )
				->setPageId( $id )
				->setContent( SlotRecord::MAIN, ContentHandler::makeContent( $text, $title ) )
				->setUser( $user )
				->setComment( CommentStoreComment::newUnsavedComment( '' ) )
				->setTimestamp( wfTimestampNow() );
			$page->updateRevisionOn( $database, $services->getRevisionStore()->insertRevisionOn( $revision, $database ) );
		}
		$this->commitTransaction( $database, __METHOD__ );
		DeferredUpdates::doUpdates();
		$services->getLinkCache()->clear();
		Title::clearCaches();
	}

	private function expand( $name, $wikitext ) {
		$parser = MediaWikiServices::getInstance()->getParser();
		$options = ParserOptions::newFromAnon();
		$options->setRemoveComments( true );
		return $parser->preprocess( $wikitext, Title::newFromText( $name ), $options );
	}

	private function render( $name ) {
		$services = MediaWikiServices::getInstance();
		$title = Title::newFromText( $name );
		$revision = $services->getRevisionLookup()->getRevisionByTitle( $title );
		$text = $revision->getContent( SlotRecord::MAIN )->getText();
		$start = self::processorTime();
		$output = $services->getParser()->parse( $text, $title, ParserOptions::newFromAnon(), true, true, $revision->getId() );
		$seconds = self::processorTime() - $start;
		$links = [];
		foreach ( $output->getLinks() as $namespace => $keys ) {
			foreach ( array_keys( $keys ) as $key ) {
				$links[] = Title::makeTitle( $namespace, $key )->getPrefixedText();
			}
		}
		return [
			'html' => $output->getRawText(),
			'categories' => array_map( fn ( $key ) => strtr( $key, '_', ' ' ), $output->getCategoryNames() ),
			'links' => $links,
			'seconds' => $seconds,
		];
	}

	private static function processorTime() {
		$usage = getrusage();
		return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
			+ ( $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec'] ) / 1e6;
	}
}

$maintClass = Oracle::class;
require_once RUN_MAINTENANCE_IF_MAIN;
