/** JMH benchmarks of each stage. All but the split's give their time and allocation for one case or walk. */
@NullMarked
package dev.tempter.bench.jmh;

import org.jspecify.annotations.NullMarked;
