package dev.tempter.spark.batch;

import dev.tempter.common.SolverChoices;
import dev.tempter.internal.write.Style;
import dev.tempter.spark.input.CountedRange;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.InputIndex;
import java.io.Serializable;
import java.util.List;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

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
        int parts = Math.max(1, Math.min(ranges.size(), tasks));
        // Counted in the last stage, since only there does Spark count a repeated task once.
        LongAccumulator unknown = spark.sc().longAccumulator();
        JavaRDD<String> blocks = solve(distribute(spark, ranges, parts))
                .repartitionAndSortWithinPartitions(new ByRange(ranges.size(), parts))
                .mapPartitions(shares -> new LineMerger(shares, tasks, unknown));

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

    private Style style() {
        return format.style(walks, inputFiles.form().records != null);
    }

    private JavaRDD<Share> distribute(JavaSparkContext spark, List<CountedRange> ranges, int readers) {
        List<Tuple2<Integer, CountedRange>> numbered = IntStream.range(0, ranges.size())
                .mapToObj(index -> new Tuple2<>(index, ranges.get(index)))
                .toList();
        return spark.parallelize(numbered, readers)
                .flatMap(range -> new CaseDistributor(inputFiles, range._2(), range._1(), tasks))
                .keyBy(Share::task)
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
                .keyBy(answers -> answers.lines().block());
    }

    /** Gives each part a run of consecutive ranges. */
    private static final class ByRange extends Partitioner {
        private static final long serialVersionUID = 1;

        private final int ranges;
        private final int parts;

        ByRange(int ranges, int parts) {
            this.ranges = ranges;
            this.parts = parts;
        }

        @Override
        public int numPartitions() {
            return parts;
        }

        @Override
        public int getPartition(Object block) {
            return (int) ((long) ((CaseBlock) block).range() * parts / ranges);
        }
    }
}
