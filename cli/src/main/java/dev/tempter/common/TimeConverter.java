package dev.tempter.common;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import picocli.CommandLine.ITypeConverter;

/** A positive time such as {@code 500ms}, {@code 1.5s}, {@code 2m} or {@code 1h}; a bare number is seconds. */
public final class TimeConverter implements ITypeConverter<Duration> {
    private static final String FORM = "(?=.*[1-9])(\\d{1,9}(?:\\.\\d{1,9})?)(ms|s|m|h|)";
    private static final Map<String, Double> SECONDS = Map.of("ms", 1e-3, "s", 1.0, "", 1.0, "m", 60.0, "h", 3600.0);

    public static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }

    @Override
    public Duration convert(String text) {
        Matcher form = Values.match(text, FORM, "a positive time such as 500ms, 5s, 2m or 1h");
        double seconds = Double.parseDouble(form.group(1)) * SECONDS.getOrDefault(form.group(2), 0.0);
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }
}
