package dev.tempter.bench.result;

import java.util.Locale;

/** The labels of measurements that say what a row is. */
public final class Labels {
    /** The plain search that a split is held against, on a NO and on a YES. */
    public static final String UNSPLIT_NO = "unsplit NO";

    public static final String UNSPLIT_YES = "unsplit YES";

    public static final String SINGLE_CORE = "Single-core";
    public static final String MULTI_CORE = "Multi-core";

    private Labels() {}

    /** A constant in words, such as {@code different answers}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public static String depth(int splitDepth) {
        return splitDepth == 0 ? "auto" : Integer.toString(splitDepth);
    }
}
