package dev.tempter.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/** The connection to Spark. It is made on first use, so that help and usage errors need none. */
class Cluster implements AutoCloseable {
    private final SparkConf configuration;
    private @Nullable JavaSparkContext context;

    Cluster(SparkConf configuration) {
        this.configuration = configuration;
    }

    /** Whether this driver runs inside YARN's application master, which runs it again if it fails. */
    boolean isInsideYarn() {
        return configuration.get("spark.master", "").equals("yarn")
                && configuration.get("spark.submit.deployMode", "").equals("cluster");
    }

    JavaSparkContext context() {
        if (context == null) {
            // Spark's running commentary would bury the report of a faulty case.
            configuration.setIfMissing("spark.app.name", "tempter").setIfMissing("spark.log.level", "WARN");
            // Kryo cannot write records, and would gain nothing on shares of bytes.
            configuration.set("spark.serializer", JavaSerializer.class.getName());
            if (configuration.get("spark.master", "").startsWith("local")) {
                configuration
                        .setIfMissing("spark.driver.host", "127.0.0.1")
                        .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
                        .setIfMissing("spark.ui.enabled", "false");
            }
            context = new JavaSparkContext(configuration);
        }
        return context;
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
