package dev.tempter.common;

import dev.tempter.internal.read.Legend;
import dev.tempter.internal.read.Overrides;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, by their types. Picocli names the option before a complaint. */
public final class Values {
    private static final String AMOUNT = "(?i)(\\+?\\d{1,19}(?:\\.\\d{1,9})?)(?:([kmgt])(i?))?b?";
    private static final String TIME = "(?=.*[1-9])(\\d{1,9}(?:\\.\\d{1,9})?)(ms|s|m|h|)";
    private static final Map<String, Double> SECONDS = Map.of("ms", 1e-3, "s", 1.0, "", 1.0, "m", 60.0, "h", 3600.0);

    /** A lambda that implemented picocli's interface itself would be kept out of the class-data archive. */
    public record Converter<T>(Function<String, T> parse) implements ITypeConverter<T> {
        @Override
        public T convert(String text) {
            try {
                return parse.apply(text);
            } catch (IllegalArgumentException refused) {
                throw new TypeConversionException(refused.getMessage());
            }
        }
    }

    private Values() {}

    /** Sets a command and its subcommands to read values as all of Tempter's do. A boxed {@link Long} is an amount. */
    public static CommandLine readBy(CommandLine line) {
        return line.registerConverter(Long.class, new Converter<>(Values::amount))
                .registerConverter(Duration.class, new Converter<>(Values::time))
                .registerConverter(Overrides.Cell.class, new Converter<>(Values::cell))
                .registerConverter(Legend.class, new Converter<>(Legend::parse))
                .registerConverter(Output.class, new Converter<>(Output::parse))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** A number with an optional {@code k}, {@code M}, {@code G} or {@code T}: powers of 1000, or of 1024 with an {@code i}. */
    private static long amount(String text) {
        Matcher form = match(text, AMOUNT, "an amount such as 5000, 20M or 4GiB");
        int power = form.group(2) == null ? 0 : 1 + "kmgt".indexOf(form.group(2).toLowerCase(Locale.ROOT));
        BigDecimal unit = BigDecimal.valueOf(power == 0 || form.group(3).isEmpty() ? 1000 : 1024);
        try {
            return new BigDecimal(form.group(1)).multiply(unit.pow(power)).longValueExact();
        } catch (ArithmeticException misfit) {
            throw new TypeConversionException("'" + text + "' is too large, or no whole number");
        }
    }

    /** A bare number is seconds. */
    private static Duration time(String text) {
        Matcher form = match(text, TIME, "a positive time such as 500ms, 5s, 2m or 1h");
        double seconds = Double.parseDouble(form.group(1)) * SECONDS.getOrDefault(form.group(2), 0.0);
        return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }

    public static double seconds(@Nullable Duration time, double otherwise) {
        return time == null ? otherwise : time.toNanos() / 1e9;
    }

    private static Overrides.Cell cell(String text) {
        Matcher form = match(text, "(\\d{1,9}), ?(\\d{1,9})", "ROW,COLUMN, counted from 0");
        return new Overrides.Cell(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
    }

    /** The parts of a value that must have a form. */
    public static Matcher match(String text, String form, String expected) {
        Matcher parts = Pattern.compile(form).matcher(text);
        require(parts.matches(), text, "is not " + expected);
        return parts;
    }

    public static void require(boolean holds, String text, String otherwise) {
        if (!holds) {
            throw new TypeConversionException("'" + text + "' " + otherwise);
        }
    }
}
