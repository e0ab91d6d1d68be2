package dev.tempter.cli;

import dev.tempter.cli.io.MapFile;
import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.work.Technique;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values with a syntax of their own. */
final class Converters {
    private Converters() {}

    /** A positive time such as {@code 500ms}, {@code 1.5s}, {@code 2m} or {@code 1h}; a bare number is seconds. */
    static final class Time implements ITypeConverter<Duration> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)(ms|s|m|h|)");
        private static final Map<String, Double> SECONDS =
                Map.of("ms", 1e-3, "s", 1.0, "", 1.0, "m", 60.0, "h", 3600.0);

        @Override
        public Duration convert(String text) {
            Matcher form = FORM.matcher(text);
            double seconds =
                    form.matches() ? Double.parseDouble(form.group(1)) * SECONDS.getOrDefault(form.group(2), 0.0) : 0;
            if (seconds <= 0) {
                throw new TypeConversionException("'" + text + "' is not a positive time such as 500ms, 5s, 2m or 1h");
            }
            return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
        }
    }

    /** {@code ROW,COLUMN}. */
    static final class Place implements ITypeConverter<MapFile.Cell> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9}), ?(\\d{1,9})");

        @Override
        public MapFile.Cell convert(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                throw new TypeConversionException("'" + text + "' is not ROW,COLUMN, counted from 0");
            }
            return new MapFile.Cell(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
        }
    }

    /** The engines, for help and completion. */
    static final class EngineNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.engines().iterator();
        }
    }

    /** The techniques, for help and completion. */
    static final class TechniqueNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.switchable().stream().map(Technique::label).iterator();
        }
    }
}
