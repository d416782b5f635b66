<?php
/**
 * Plugin Name: Game 2048
 * Description: Puts the game of 2048 in a post, as a block or as the [game-2048] shortcode.
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: game-2048
 */

namespace Game2048;

defined( 'ABSPATH' ) || exit;

const SCRIPT = 'game-2048';

const COLOURS = array( 'color', 'background', 'accent', 'board-background', 'cell-background' );

/** Beside the colours, all that an author may set, each with its type. The build makes the file from the manifest. */
function attribute_types(): array {
	static $types;
	$types ??= wp_json_file_decode( __DIR__ . '/attributes.json', array( 'associative' => true ) );
	return $types;
}

/** The element's tag. The script is loaded only on pages where this has run. */
function tag( array $values ): string {
	wp_enqueue_script( SCRIPT );
	wp_enqueue_style( SCRIPT );

	$attributes = '';
	$style      = '';
	foreach ( $values as $name => $value ) {
		if ( ! is_scalar( $value ) || false === $value || '' === $value ) {
			continue;
		}
		if ( in_array( $name, COLOURS, true ) && preg_match( '/^#[0-9a-f]{3,8}\z/i', $value ) ) {
			$style .= "--game-2048-$name:$value;";
		} elseif ( isset( attribute_types()[ $name ] ) ) {
			// Brackets too, or WordPress would run a shortcode that it found in a value.
			$text        = str_replace( array( '[', ']' ), array( '&#91;', '&#93;' ), esc_attr( true === $value ? 'true' : $value ) );
			$attributes .= " $name=\"$text\"";
		}
	}
	if ( $style ) {
		$attributes .= ' style="' . esc_attr( $style ) . '"';
	}
	return "<game-2048$attributes>" . esc_html__( 'The game of 2048 needs JavaScript.', 'game-2048' ) . '</game-2048>';
}

/** A word without a value, as in [game-2048 cheat], arrives under a number. */
function render_shortcode( $given ): string {
	$values = array();
	foreach ( (array) $given as $name => $value ) {
		if ( ! is_int( $name ) ) {
			$values[ $name ] = $value;
		} elseif ( 'boolean' === ( attribute_types()[ strtolower( $value ) ] ?? null ) ) {
			$values[ strtolower( $value ) ] = true;
		}
	}
	return tag( $values );
}

function render_block( array $values ): string {
	return '<div ' . get_block_wrapper_attributes() . '>' . tag( $values ) . '</div>';
}

function register(): void {
	$version = (string) filemtime( __DIR__ . '/dist/game-2048.js' );
	wp_register_script( SCRIPT, plugins_url( 'dist/game-2048.js', __FILE__ ), array(), $version, true );
	wp_register_style( SCRIPT, false, array(), $version );
	wp_add_inline_style(
		SCRIPT,
		'game-2048:not(:defined){display:block;max-width:480px;overflow:hidden}'
		. 'game-2048:not(:defined)::before{content:"";float:left;padding-top:min(100% + 160px,max(100svh,200px))}'
		. '@media (max-height:500px){game-2048:not(:defined){max-width:720px}}'
	);
	wp_register_script(
		'game-2048-editor',
		plugins_url( 'editor.js', __FILE__ ),
		array( SCRIPT, 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-i18n' ),
		$version,
		true
	);
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( 'game-2048', __NAMESPACE__ . '\render_shortcode' );
}

add_action( 'init', __NAMESPACE__ . '\register' );
