package dev.tempter.spark.batch;

import dev.tempter.internal.policy.Settings;
import dev.tempter.spark.input.Passage;
import dev.tempter.spark.input.Survey;
import dev.tempter.spark.input.Texts;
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
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/**
 * The job that answers surveyed cases.
 *
 * @param settings makes the settings on an executor
 * @param hands how many tasks share the solving; there are at most as many parts
 */
public record Batch(Texts texts, Function0<Settings> settings, OutputFormat format, boolean walks, int hands)
        implements Serializable {
    /** Hadoop numbers parts with five digits, so any more would not sort by name. */
    public static final int MAX_HANDS = 100_000;

    /** Writes the parts; returns how many cases are unknown. */
    public long run(JavaSparkContext spark, Survey survey, String folder) {
        List<Passage> passages = survey.passages();
        int parts = Math.max(1, Math.min(passages.size(), hands));
        // Counted in the last stage, since only there does Spark count a repeated task once.
        LongAccumulator unknown = spark.sc().longAccumulator();
        JavaRDD<String> blocks = solve(deal(spark, passages, parts))
                .repartitionAndSortWithinPartitions(new ByPassage(passages.size(), parts))
                .mapPartitions(packets -> new Gatherer(packets, hands, unknown));

        // The marker promises that every case has its line.
        spark.hadoopConfiguration()
                .setBoolean(
                        "mapreduce.fileoutputcommitter.marksuccessfuljobs",
                        survey.faults().isEmpty());
        format.save(blocks, walks, folder);
        return unknown.sum();
    }

    private JavaRDD<Packet> deal(JavaSparkContext spark, List<Passage> passages, int readers) {
        List<Tuple2<Integer, Passage>> numbered = IntStream.range(0, passages.size())
                .mapToObj(index -> new Tuple2<>(index, passages.get(index)))
                .toList();
        return spark.parallelize(numbered, readers)
                .flatMap(passage -> new Dealer(texts, passage._2(), passage._1(), hands))
                .keyBy(Packet::hand)
                .partitionBy(new HashPartitioner(hands))
                .values();
    }

    private JavaPairRDD<Block, Answers> solve(JavaRDD<Packet> cases) {
        return cases.mapPartitions(packets -> {
                    Hand hand = new Hand(settings.call(), format.style(walks));
                    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(packets, 0), false)
                            .map(hand::answer)
                            .iterator();
                })
                .keyBy(answers -> answers.lines().block());
    }

    /** Gives each part a run of consecutive passages. */
    private static final class ByPassage extends Partitioner {
        private static final long serialVersionUID = 1;

        private final int passages;
        private final int parts;

        ByPassage(int passages, int parts) {
            this.passages = passages;
            this.parts = parts;
        }

        @Override
        public int numPartitions() {
            return parts;
        }

        @Override
        public int getPartition(Object block) {
            return (int) ((long) ((Block) block).passage() * parts / passages);
        }
    }
}
