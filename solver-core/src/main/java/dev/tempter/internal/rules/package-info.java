/**
 * Rules prove that a position has no walk of the steps left, or drop cells that no such walk can use. No rule assumes
 * that another ran. The free cells of a position exclude its head and the door.
 */
@NullMarked
package dev.tempter.internal.rules;

import org.jspecify.annotations.NullMarked;
