package dev.tempter.internal.read;

import java.io.Serializable;

/**
 * A fault at its place in a whole file.
 *
 * @param line counted from 1
 * @param caseNumber counted from 1, or 0 if the fault lies in no case
 */
public record Fault(long line, long caseNumber, String cause) implements Serializable {
    /** The cause, with the case. */
    public String detail() {
        return caseNumber == 0 ? cause : cause + " (case " + caseNumber + ")";
    }

    public String message(String file) {
        return file + ":" + line + ": " + detail();
    }
}
