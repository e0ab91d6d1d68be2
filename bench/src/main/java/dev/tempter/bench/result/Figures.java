package dev.tempter.bench.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers as people read them, the same in every locale. What is not a number shows as a dash. */
public final class Figures {
    private static final List<String> MAGNITUDES = List.of("", " k", " M", " G", " T");
    private static final List<String> TIME_UNITS = List.of(" ns", " us", " ms", " s");

    private Figures() {}

    /** Such as {@code 12.3 M}. */
    public static String amount(double value) {
        return Math.abs(value) < 1000 && value == Math.rint(value) ? decimal(value, 0) : scaled(value, MAGNITUDES);
    }

    /** Such as {@code 4.56 ms}. */
    public static String time(double seconds) {
        return scaled(seconds * 1e9, TIME_UNITS);
    }

    /** As JSON has it, where there is no number. */
    public static @Nullable Double orNull(double value) {
        return Double.isFinite(value) ? value : null;
    }

    /** Exact, and without an exponent. */
    public static String plain(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : "";
    }

    public static String whole(double value) {
        return amount(Math.rint(value) + 0.0);
    }

    public static String percent(double share) {
        return Double.isFinite(share) ? decimal(100 * share, 1) + "%" : "-";
    }

    public static String ratio(double value) {
        return decimal(value, 2);
    }

    public static String decimal(double value, int places) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%." + places + "f", value) : "-";
    }

    private static String scaled(double value, List<String> units) {
        if (!Double.isFinite(value)) {
            return "-";
        }
        double rest = value;
        int unit = 0;
        for (; Math.abs(rest) >= 999.5 && unit < units.size() - 1; unit++) {
            rest /= 1000;
        }
        int places = Math.abs(rest) < 9.995 ? 2 : Math.abs(rest) < 99.95 ? 1 : 0;
        return decimal(rest, places) + units.get(unit);
    }
}
