<?php
/**
 * The colours that go with an author's hex colours, for browsers that can't work them out, such as Safari before 18.
 * It follows source/src/embed/pairing.ts. A colour is red, green, blue and alpha, each from 0 to 1.
 */

namespace Game2048;

defined( 'ABSPATH' ) || exit;

/** Of the light and the dark theme. A reader may have either. */
const PAPERS = array( '#fbf6ee', '#17151d' );
/** At this luminance black and white read equally well, at 4.58:1. */
const MID_LUMINANCE = 0.1791;
const MIN_CONTRAST  = 4.5;

function parse_colour( string $hex ): ?array {
	if ( ! preg_match( '/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\z/i', $hex, $found ) ) {
		return null;
	}
	$digits = strlen( $found[1] ) > 4 ? $found[1] : preg_replace( '/./', '$0$0', $found[1] );
	return array_map( fn( $pair ) => hexdec( $pair ) / 255, str_split( str_pad( $digits, 8, 'f' ), 2 ) );
}

function over( array $top, array $bottom ): array {
	$mix = fn( $index ) => $top[ $index ] * $top[3] + $bottom[ $index ] * ( 1 - $top[3] );
	return array( $mix( 0 ), $mix( 1 ), $mix( 2 ), 1 );
}

function luminance( array $colour ): float {
	$linear = array_map( fn( $value ) => $value <= 0.04045 ? $value / 12.92 : ( ( $value + 0.055 ) / 1.055 ) ** 2.4, $colour );
	return 0.2126 * $linear[0] + 0.7152 * $linear[1] + 0.0722 * $linear[2];
}

function reads_on( array $text, array $ground ): bool {
	$ratio = ( luminance( over( $text, $ground ) ) + 0.05 ) / ( luminance( $ground ) + 0.05 );
	return max( $ratio, 1 / $ratio ) >= MIN_CONTRAST;
}

/** Black or white. Where that depends on the theme, `CanvasText` is black in a light one and white in a dark one. */
function ink_on( array $grounds ): string {
	$dark = array_filter( $grounds, fn( $ground ) => luminance( $ground ) < MID_LUMINANCE );
	if ( ! $dark ) {
		return '#000';
	}
	return count( $dark ) === count( $grounds ) ? '#fff' : 'CanvasText';
}

/** Fixed colours need a fixed scheme, or the rest would turn light or dark around them from reader to reader. */
function scheme_for( array $colours ): ?string {
	foreach ( array( 'background', 'color' ) as $name ) {
		$colour = parse_colour( $colours[ $name ] ?? '' );
		if ( $colour && $colour[3] >= 1 ) {
			$is_dark = luminance( $colour ) < MID_LUMINANCE;
			return ( 'color' === $name ) === $is_dark ? 'light' : 'dark';
		}
	}
	return null;
}

/** Takes colours by their names in the shortcode, and gives the values of custom properties by theirs. */
function paired_properties( array $colours ): array {
	$accent     = parse_colour( $colours['accent'] ?? '' );
	$background = parse_colour( $colours['background'] ?? '' );
	$color      = parse_colour( $colours['color'] ?? '' );
	if ( ! $accent && ! $background && ! $color ) {
		return array();
	}

	$paper   = $color ? ink_on( array( $color ) ) : null;
	$papers  = array_map( fn( $hex ) => parse_colour( $hex ), $paper ? array( $paper ) : PAPERS );
	$grounds = $background ? array_map( fn( $each ) => over( $background, $each ), $papers ) : $papers;
	$reads   = $accent && ! array_filter( $grounds, fn( $ground ) => ! reads_on( $accent, $ground ) );
	return array_filter(
		array(
			'--_2048-paired-paper'     => $paper,
			'--_2048-paired-text'      => $background && ! $color ? ink_on( $grounds ) : null,
			'--_2048-paired-on-accent' => $accent ? ink_on( array_map( fn( $ground ) => over( $accent, $ground ), $grounds ) ) : null,
			'--_2048-paired-link'      => $reads ? $colours['accent'] : ink_on( $grounds ),
		)
	);
}
