package dev.tempter.bench;

/** Why the lab cannot go on, in words for its user. */
public final class LabException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Where the fault lies. */
    public enum Kind {
        BAD_INPUT,
        /** A pass disagreed with the reference, so its time means nothing. */
        WRONG_ANSWER,
        FAILURE
    }

    public final Kind kind;

    public LabException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public static LabException badInput(String message) {
        return new LabException(Kind.BAD_INPUT, message);
    }

    public static LabException failure(String message) {
        return new LabException(Kind.FAILURE, message);
    }
}
