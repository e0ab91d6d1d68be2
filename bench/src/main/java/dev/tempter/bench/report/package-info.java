/** Results as people read them: tables for the terminal, and the same tables with charts as a page. */
@NullMarked
package dev.tempter.bench.report;

import org.jspecify.annotations.NullMarked;
