package dev.tempter.bench.result;

/** The labels of measurements that say more than a name: tables read them to learn what a row is. */
public final class Labels {
    /** The plain search that a split is held against, on a NO and on a YES. */
    public static final String UNSPLIT_NO = "unsplit NO";

    public static final String UNSPLIT_YES = "unsplit YES";

    public static final String SINGLE_CORE = "Single-core";
    public static final String MULTI_CORE = "Multi-core";

    /** Prefixes to the name of a technique or an engine in an ablation. */
    public static final String WITHOUT = "without ";

    public static final String WITH = "with ";
    public static final String ENGINE = "engine ";

    private Labels() {}

    /** Such as {@code k=4} or {@code k=auto static}. */
    public static String split(Variant variant) {
        return "k=" + (variant.splitDepth() == 0 ? "auto" : Integer.toString(variant.splitDepth()))
                + (variant.schedule() == null ? "" : " " + variant.schedule());
    }
}
