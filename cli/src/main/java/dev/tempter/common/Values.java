package dev.tempter.common;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** The checks of an option's value. Picocli names the option before the complaint. */
public final class Values {
    private Values() {}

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
