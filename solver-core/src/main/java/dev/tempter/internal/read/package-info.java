/**
 * The one reader, from bytes to cases. It has one {@code Lexer}, which the {@link dev.tempter.internal.read.Legend}'s table
 * drives; one {@code MazeBuilder}, which packs rows into the case list; and one {@code Driver}, which owns faults and the
 * options. {@link dev.tempter.internal.read.CaseReader} is the grammar of all grids, and maps, scenarios and records each
 * add only their own items. Three laws hold in every form:
 *
 * <ol>
 *   <li>Nothing that holds a maze, or part of one, is skipped in silence.
 *   <li>One damaged case costs one line; if the reader cannot be sure of that, the file stops.
 *   <li>Titles, comments and closing text have one rule, {@code Prose}, which no option changes.
 * </ol>
 *
 * <p>A syntax reads any stretch of a file, so that stretches can be read in parallel, and {@link
 * dev.tempter.internal.read.Position} joins them up again. The libraries for JSON and CSV are loaded only by the
 * syntaxes of records.
 */
package dev.tempter.internal.read;
