package dev.tempter.spark.input;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;

/** Runs a function over a list, somewhere, and brings back its small results in order. */
public interface Tasks {
    <T, R> List<R> map(List<T> items, Function<T, R> function);

    static Tasks on(JavaSparkContext spark, int maxTasks) {
        return new Tasks() {
            @Override
            public <T, R> List<R> map(List<T> items, Function<T, R> function) {
                return spark.parallelize(items, Math.min(items.size(), maxTasks))
                        .map(function)
                        .collect();
            }
        };
    }
}
