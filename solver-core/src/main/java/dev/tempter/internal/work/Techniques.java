package dev.tempter.internal.work;

/**
 * The techniques in use.
 *
 * @param mask a {@link Stage#bit} for each
 */
public record Techniques(int mask) {
    public static final Techniques NONE = new Techniques(0);
    public static final Techniques DEFAULT = new Techniques((1 << Stage.TECHNIQUES.size()) - 1);

    public boolean has(Stage stage) {
        return stage.in(mask);
    }

    public Techniques with(Stage stage) {
        return new Techniques(mask | stage.bit());
    }

    public Techniques without(Stage stage) {
        return new Techniques(mask & ~stage.bit());
    }
}
