/** The views of each kind of study, and the one comparison of measurements on which they and the gate rest. */
@NullMarked
package dev.tempter.bench.report;

import org.jspecify.annotations.NullMarked;
