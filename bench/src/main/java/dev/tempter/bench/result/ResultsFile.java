package dev.tempter.bench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tempter.frontend.Csv;
import dev.tempter.frontend.Failure;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Results as JSON, which can be read back, and as CSV, which cannot. */
public final class ResultsFile {
    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableJdkUnsafe().create();

    private ResultsFile() {}

    public static String json(Results results) {
        return JSON.toJson(results) + "\n";
    }

    public static Results read(Path file) {
        try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
            JsonObject tree = JsonParser.parseReader(text).getAsJsonObject();
            if (!tree.get("format").getAsString().equals(Results.FORMAT)) {
                throw notResults(file);
            }
            int version = tree.get("version").getAsInt();
            if (version != Results.VERSION) {
                throw Failure.at(file + ": results of format version " + version + ", but this Tempter reads "
                        + Results.VERSION);
            }
            return JSON.fromJson(tree, Results.class);
        } catch (IOException failure) {
            throw Failure.reading(file.toString(), failure);
        } catch (Failure described) {
            throw described;
        } catch (RuntimeException malformed) {
            throw notResults(file);
        }
    }

    private static Failure notResults(Path file) {
        return Failure.at(file + ": not the JSON that 'tempter bench run -o FILE' writes, or damaged");
    }

    /** A row for each sample and each metric of each JVM. */
    public static String csv(Results results) {
        StringBuilder csv = new StringBuilder(
                "version,workload,cases,bytes,label,engine,rules,threads,split_depth,fork,metric,value\n");
        for (Measurement measurement : results.measurements()) {
            for (int index = 0; index < measurement.forks().size(); index++) {
                Fork fork = measurement.forks().get(index);
                int number = index + 1;
                fork.seconds().forEach(sample -> csv.append(row(measurement, number, "seconds", sample)));
                fork.metrics().forEach((name, value) -> csv.append(row(measurement, number, name, value)));
            }
        }
        return csv.toString();
    }

    private static String row(Measurement measurement, int fork, String metric, double value) {
        Measurement.Cases cases = measurement.workload();
        Variant variant = measurement.variant();
        return Csv.line(
                Results.VERSION,
                cases.name(),
                cases.count(),
                cases.bytes(),
                measurement.label(),
                variant.engine(),
                variant.rules(),
                variant.threads(),
                variant.splitDepth(),
                fork,
                metric,
                value);
    }
}
