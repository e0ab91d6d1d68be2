package dev.tempter.cli.verify;

import org.jspecify.annotations.Nullable;

/**
 * What one result says.
 *
 * @param found for a result of {@code longest}, or a record of a list, the steps that it states;
 *     otherwise, or if it states none, -1
 * @param bound likewise, its upper bound
 * @param walk null if the result has no place for one, and empty if that place is empty
 * @param stage empty if it is not stated
 * @param origin what it states of its case
 */
record Claim(
        Word verdict,
        Kind kind,
        long found,
        long bound,
        @Nullable String walk,
        String stage,
        ClaimSyntax.Origin origin) {
    /** The verdicts. */
    enum Word {
        YES,
        NO,
        UNKNOWN,
        ERROR
    }

    /** The question that was answered. */
    enum Kind {
        SOLVE,
        LONGEST,
        /** One line of a list: YES for a walk, or UNKNOWN at the end of a list that met a limit. */
        WALKS,
        /** In text, a bare UNKNOWN or ERROR could come from either. */
        EITHER
    }

    boolean hasWalk() {
        return walk != null && !walk.isEmpty();
    }

    /** Whether a walk would be the evidence for it. */
    boolean assertsWalk() {
        return verdict == Word.YES || found >= 0;
    }

    /** How it contradicts itself, if it does. */
    @Nullable
    String contradiction(boolean startsAtDoor) {
        if (hasWalk() && !assertsWalk()) {
            return "a walk follows " + verdict;
        }
        if (walk != null && !hasWalk() && assertsWalk() && !startsAtDoor) {
            return "the walk is missing";
        }
        if (kind != Kind.LONGEST) {
            return null;
        }
        boolean sound = switch (verdict) {
            case YES -> (found > 0 || (found == 0 && startsAtDoor)) && bound == found;
            case UNKNOWN -> found != 0 && bound >= found;
            case NO, ERROR -> found < 0 && bound < 0;
        };
        return sound
                ? null
                : verdict + " does not go with a longest walk of " + shown(found) + " and a bound of " + shown(bound);
    }

    private static String shown(long steps) {
        return steps < 0 ? "none" : Long.toString(steps);
    }
}
