package dev.tempter.cli.lab;

import dev.tempter.bench.workload.Range;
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
