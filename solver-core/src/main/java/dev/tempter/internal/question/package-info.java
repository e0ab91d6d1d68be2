/** What can be asked about a maze, and the forms that the answers take. */
@NullMarked
package dev.tempter.internal.question;

import org.jspecify.annotations.NullMarked;
