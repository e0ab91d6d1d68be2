package dev.tempter.internal.read;

import java.io.Serializable;

/**
 * A fault at its place in a whole file.
 *
 * @param line counted from 1
 * @param caseNumber counted from 1, or 0 if the fault lies in no case
 */
public record Fault(long line, long caseNumber, String cause) implements Serializable {
    /** For a caller in Java: the cause and the case, without the clauses that advise an option of the command. */
    public String detail() {
        return withCase(cause.replaceAll("; [^;]* --[a-z][^;]*", ""));
    }

    public String message(String file) {
        return file + ":" + line + ": " + withCase(cause);
    }

    private String withCase(String text) {
        return caseNumber == 0 ? text : text + " (case " + caseNumber + ")";
    }
}
