package dev.tempter.common;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A number with an optional {@code k}, {@code M}, {@code G} or {@code T}: powers of 1000, or of 1024 with an {@code i}. */
public final class AmountConverter implements ITypeConverter<Long> {
    private static final String FORM = "(?i)(\\+?\\d{1,19}(?:\\.\\d{1,9})?)(?:([kmgt])(i?))?b?";

    @Override
    public Long convert(String text) {
        Matcher form = Values.match(text, FORM, "an amount such as 5000, 20M or 4GiB");
        int power = form.group(2) == null ? 0 : 1 + "kmgt".indexOf(form.group(2).toLowerCase(Locale.ROOT));
        BigDecimal unit = BigDecimal.valueOf(power == 0 || form.group(3).isEmpty() ? 1000 : 1024)
                .pow(power);
        try {
            return new BigDecimal(form.group(1)).multiply(unit).longValueExact();
        } catch (ArithmeticException misfit) {
            throw new TypeConversionException("'" + text + "' is too large, or no whole number");
        }
    }
}
