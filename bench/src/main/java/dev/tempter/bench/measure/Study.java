package dev.tempter.bench.measure;

import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Results;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is to be measured. Its kind chooses the views of what it finds.
 *
 * @param suite what identifies the work
 * @param effort that which is spent where no option sets it
 * @param keepsCases whether the findings hold the cost of each case
 * @param sustained a trial that is then kept up for a time, if any
 * @param predictions asked last, so as to disturb no measurement
 */
public record Study(
        Results.Kind kind,
        Map<String, String> suite,
        Effort effort,
        List<Trial> trials,
        boolean keepsCases,
        @Nullable Sustained sustained,
        Supplier<List<Prediction>> predictions) {
    /** A load, and how long it lasts. */
    public record Sustained(Trial trial, double seconds) {}
}
