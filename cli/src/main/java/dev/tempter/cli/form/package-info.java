/** The forms of input other than the judge's: bare grids, matrices, Moving AI maps and scenarios, and records. Each is
 * a {@link dev.tempter.internal.text.CaseSyntax}, and {@link dev.tempter.cli.form.Forms} tells which a file is in. */
@NullMarked
package dev.tempter.cli.form;

import org.jspecify.annotations.NullMarked;
