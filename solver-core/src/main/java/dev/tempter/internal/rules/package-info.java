/**
 * Rules prove that a position has no walk of the steps left, or drop cells that no such walk can use. No rule assumes
 * that another ran. The free cells of a position exclude its head and the door.
 *
 * <p>The split and the table assume that a rule is sound for the position alone: whatever the moves that led there, the
 * thread, or the positions that the rule saw before. They do not assume that it is asked about every position.
 */
package dev.tempter.internal.rules;
