package dev.tempter.spark.batch;

import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/** What the parts hold. */
public enum OutputFormat {
    TEXT,
    JSONL,
    /** The records of {@link #JSONL} with their times, so the two share their fields and their version. */
    PARQUET;

    Style style(boolean walks, boolean ids) {
        return new Style(
                Question.SOLVE, this == TEXT ? Style.Syntax.TEXT : Style.Syntax.JSONL, walks, this == PARQUET, ids);
    }

    /** Writes a part for each partition of the blocks, which lack their last line end. */
    void save(JavaRDD<String> blocks, Style style, String folder) {
        if (this != PARQUET) {
            blocks.saveAsTextFile(folder);
            return;
        }
        SparkSession sql = SparkSession.builder().getOrCreate();
        JavaRDD<String> records = blocks.flatMap(block -> block.lines().iterator());
        sql.read()
                .schema("file STRING, `case` BIGINT, " + (style.ids() ? "id STRING, " : "") + "verdict STRING, "
                        + (style.walks() ? "walk STRING, " : "")
                        + "reason STRING, stage STRING, nodes BIGINT, nanos BIGINT, v INT")
                .option("mode", "FAILFAST")
                .json(sql.createDataset(records.rdd(), Encoders.STRING()))
                .write()
                .parquet(folder);
    }
}
