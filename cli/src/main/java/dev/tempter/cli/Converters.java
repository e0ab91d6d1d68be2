package dev.tempter.cli;

import dev.tempter.cli.form.Completion;
import dev.tempter.cli.form.Legend;
import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values with a syntax of their own. */
final class Converters {
    private Converters() {}

    /** {@code ROW,COLUMN}. */
    static final class Place implements ITypeConverter<Completion.Cell> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9}), ?(\\d{1,9})");

        @Override
        public Completion.Cell convert(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                throw new TypeConversionException("'" + text + "' is not ROW,COLUMN, counted from 0");
            }
            return new Completion.Cell(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
        }
    }

    /** A number from 0, or {@code all}. */
    static final class Steps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (text.equalsIgnoreCase("all")) {
                return Completion.ALL_CELLS;
            }
            if (!text.matches("\\+?\\d{1,19}")) {
                throw new TypeConversionException(
                        "'" + text + "' is " + (text.matches("-\\d+") ? "negative" : "neither a number nor all"));
            }
            return new BigInteger(text)
                    .min(BigInteger.valueOf(Integer.MAX_VALUE))
                    .intValue();
        }
    }

    /** As in {@code open=0,wall=1}. */
    static final class Symbols implements ITypeConverter<Legend> {
        @Override
        public Legend convert(String text) {
            try {
                return Legend.parse(text);
            } catch (IllegalArgumentException malformed) {
                throw new TypeConversionException(malformed.getMessage());
            }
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
