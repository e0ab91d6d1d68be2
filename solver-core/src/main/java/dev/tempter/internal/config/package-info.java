/** What a user chooses: the engine, the techniques and the limits. Experiments are passed in through these. */
@NullMarked
package dev.tempter.internal.config;

import org.jspecify.annotations.NullMarked;
