/**
 * Mazes and walks as data. A <em>word</em> board has at most 64 cells and lives in one {@code long}; a <em>wide</em>
 * board takes an array of them.
 */
package dev.tempter.internal.bitboard;
