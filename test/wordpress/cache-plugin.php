<?php
// Does to a page what cache plugins do, when its address has ?cache=copy, join or head. It honours no exclusions.

function cached_script( string $code, string $attributes ): string {
	$path = '/cache/' . md5( $code ) . '.js';
	wp_mkdir_p( WP_CONTENT_DIR . '/cache' );
	file_put_contents( WP_CONTENT_DIR . $path, $code );
	return "<script $attributes src='" . content_url( $path ) . "'></script>";
}

function optimise( string $html ): string {
	$mode   = $_GET['cache'];
	$joined = '';
	$move   = function ( $found ) use ( $mode, &$joined ) {
		$code    = preg_match( '/ src=["\']([^"\']+)/', $found[1], $src )
			? file_get_contents( ABSPATH . wp_parse_url( $src[1], PHP_URL_PATH ) )
			: $found[2];
		$joined .= "try{\n$code\n}catch(e){}\n";
		return 'copy' === $mode ? cached_script( $code, 'defer' ) : '';
	};
	$html   = preg_replace_callback( '#<script([^>]*)>(.*?)</script>#s', $move, $html );
	if ( 'join' === $mode ) {
		$html = str_replace( '</body>', cached_script( $joined, 'defer' ) . '</body>', $html );
	} elseif ( 'head' === $mode ) {
		$html = str_replace( '</head>', cached_script( $joined, '' ) . '</head>', $html );
	}
	return preg_replace( '/ controls="[^"]*"/', ' controls', $html );
}

if ( isset( $_GET['cache'] ) ) {
	add_action( 'template_redirect', fn() => ob_start( 'optimise' ) );
}
