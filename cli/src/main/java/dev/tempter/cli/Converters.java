package dev.tempter.cli;

import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.work.Technique;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values with a syntax of their own. */
final class Converters {
    private Converters() {}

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
