/** What a study found, as it is saved. The records here are the JSON format, field for field. */
@NullMarked
package dev.tempter.bench.result;

import org.jspecify.annotations.NullMarked;
