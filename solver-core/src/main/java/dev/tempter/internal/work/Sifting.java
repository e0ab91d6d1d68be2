package dev.tempter.internal.work;

/**
 * What sifting made of a case, in one byte: a decision, which is negative, or else how far the case has come.
 *
 * <pre>
 *      7    | 6 | 5 .. 1 |  0
 *   decided | 0 | stage  | yes
 * </pre>
 */
public final class Sifting {
    /** Nothing is known of the case. */
    public static final byte OPEN = 0;

    /** The stretch has been tried, restarts included, and has failed. */
    public static final byte STUBBORN = 1;

    private static final int DECIDED = -128;

    private Sifting() {}

    public static int no(Stage stage) {
        return DECIDED | stage.id() << 1;
    }

    public static int yes(Stage stage) {
        return no(stage) | 1;
    }

    public static boolean isDecided(byte sifting) {
        return sifting < 0;
    }

    public static int yesBit(byte sifting) {
        return sifting & 1;
    }

    public static Answer.Decision decision(byte sifting) {
        int id = sifting >> 1 & (Stage.MAX_COUNT - 1);
        return Answer.Decision.of(
                yesBit(sifting) == 1, id == Stage.CELLS.id() ? Stage.CELLS : Technique.STANDARD.get(id));
    }
}
