package dev.tempter.spark.batch;

import dev.tempter.common.SolverChoices;
import dev.tempter.internal.write.Style;
import dev.tempter.spark.input.CountedRange;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.InputIndex;
import java.io.Serializable;
import java.util.List;
import java.util.Spliterators;
import java.util.stream.StreamSupport;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

/**
 * The job that answers the cases of an {@link InputIndex}.
 *
 * @param tasks how many tasks share the solving; there are at most as many parts
 */
public record Batch(InputFiles inputFiles, SolverChoices choices, OutputFormat format, boolean walks, int tasks)
        implements Serializable {
    /** Hadoop numbers parts with five digits, so any more would not sort by name. */
    public static final int MAX_TASKS = 100_000;

    /** Writes the parts; returns how many cases are unknown. */
    public long run(JavaSparkContext spark, InputIndex inputIndex, String folder) {
        List<CountedRange> ranges = inputIndex.ranges();
        int parts = Math.min(ranges.size(), tasks);
        int numbers = ranges.get(ranges.size() - 1).number() + 1;
        // Counted in the last stage, since only there does Spark count a repeated task once.
        LongAccumulator unknown = spark.sc().longAccumulator();
        JavaRDD<String> blocks = solve(distribute(spark, ranges, parts))
                .repartitionAndSortWithinPartitions(byRange(numbers, parts))
                .mapPartitions(shares -> new LineMerger(shares, unknown));

        // The marker promises that every case has its line.
        spark.hadoopConfiguration()
                .setBoolean(
                        "mapreduce.fileoutputcommitter.marksuccessfuljobs",
                        inputIndex.faults().isEmpty());
        // The parts are plain text whatever the cluster's default, so that joining them gives the result.
        spark.hadoopConfiguration().setBoolean("mapreduce.output.fileoutputformat.compress", false);
        format.save(blocks, style(), folder);
        return unknown.sum();
    }

    /** Gives each part a run of consecutive ranges. */
    private static Partitioner byRange(int ranges, int parts) {
        return new Partitioner() {
            @Override
            public int numPartitions() {
                return parts;
            }

            @Override
            public int getPartition(Object block) {
                return (int) ((long) ((CaseBlock) block).range() * parts / ranges);
            }
        };
    }

    private Style style() {
        return format.style(walks, inputFiles.form().records != null);
    }

    private JavaRDD<Share> distribute(JavaSparkContext spark, List<CountedRange> ranges, int readers) {
        return spark.parallelize(ranges, readers)
                .flatMap(range -> Spliterators.iterator(new CaseDistributor(inputFiles, range, tasks)))
                .flatMapToPair(List::iterator)
                .partitionBy(new HashPartitioner(tasks))
                .values();
    }

    private JavaPairRDD<CaseBlock, AnsweredShare> solve(JavaRDD<Share> cases) {
        return cases.mapPartitions(shares -> {
                    ShareSolver solver = new ShareSolver(choices.settings(), style());
                    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(shares, 0), false)
                            .map(solver::answer)
                            .iterator();
                })
                .keyBy(AnsweredShare::block);
    }
}
