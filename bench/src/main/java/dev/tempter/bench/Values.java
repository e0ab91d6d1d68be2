package dev.tempter.bench;

import dev.tempter.bench.workload.Range;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values with a syntax of their own. */
final class Values {
    private Values() {}

    /** {@code 6} or {@code 2-6}. */
    static final class Span implements ITypeConverter<Range> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

        @Override
        public Range convert(String text) {
            Matcher form = match(FORM, text, "a number or a range such as 2-6");
            int least = Integer.parseInt(form.group(1));
            int most = form.group(2) == null ? least : Integer.parseInt(form.group(2));
            if (most < least) {
                throw new TypeConversionException("'" + text + "' ends before it begins");
            }
            return new Range(least, most);
        }
    }

    /** A number with an optional {@code k}, {@code M}, {@code G} or {@code T}: powers of 1000, or of 1024 with an {@code i}. */
    static final class Amount implements ITypeConverter<Long> {
        private static final Pattern FORM = Pattern.compile("(?i)(\\d{1,18})(?:([kmgt])(i?))?b?");

        @Override
        public Long convert(String text) {
            Matcher form = match(FORM, text, "an amount such as 5000, 20M or 4GiB");
            long amount = Long.parseLong(form.group(1));
            if (form.group(2) == null) {
                return amount;
            }
            int power = 1 + "kmgt".indexOf(form.group(2).toLowerCase(Locale.ROOT));
            long unit = (long) Math.pow(form.group(3).isEmpty() ? 1000 : 1024, power);
            if (amount > Long.MAX_VALUE / 2 / unit) {
                throw new TypeConversionException("'" + text + "' is too large");
            }
            return amount * unit;
        }
    }

    /** {@code 5%} or {@code 2.5}, as a share of 1. */
    static final class Percentage implements ITypeConverter<Double> {
        /** A bare 0.05 may well mean 5%, so a fraction needs its sign. */
        private static final Pattern FORM = Pattern.compile("(?!0\\.\\d+$)(\\d{1,6}(?:\\.\\d{1,6})?) ?%?");

        @Override
        public Double convert(String text) {
            return Double.parseDouble(
                            match(FORM, text, "a percentage such as 5%").group(1))
                    / 100;
        }
    }

    private static Matcher match(Pattern form, String text, String expected) {
        Matcher matcher = form.matcher(text);
        if (!matcher.matches()) {
            throw new TypeConversionException("'" + text + "' is not " + expected);
        }
        return matcher;
    }
}
