package dev.tempter.cli.verify;

import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.work.Question;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one line of a result says. Its checks throw {@link IllegalArgumentException} with the cause.
 *
 * @param questions all that it could be the answer to
 * @param found for a result of {@code longest}, or a record of a list, the steps that it states; otherwise -1
 * @param bound likewise, its upper bound
 * @param value its lengths or counts, as they were written; for a whole list, how many different walks it has, if that is known
 * @param walk null if the line has no place for one, and empty if that place is empty
 * @param caseNumber 0 if it is not stated
 */
record Claim(
        Word verdict,
        Set<Question> questions,
        long found,
        long bound,
        String value,
        @Nullable String walk,
        long caseNumber,
        Fields fields) {
    static final Fields NO_FIELDS = name -> null;

    /** The verdicts. In a list, each walk is a YES. */
    enum Word {
        YES,
        NO,
        UNKNOWN,
        ERROR
    }

    /** A record's fields by name: null for one that is absent, and empty for one with no value. Text has none. */
    interface Fields {
        @Nullable
        String get(String name);
    }

    /** A line of text, which has no fields. */
    Claim(Word verdict, Set<Question> questions, long found, long bound, String value, @Nullable String walk) {
        this(verdict, questions, found, bound, value, walk, 0, NO_FIELDS);
    }

    boolean has(String field) {
        return fields.get(field) != null;
    }

    boolean isDecided() {
        return verdict == Word.YES || verdict == Word.NO;
    }

    boolean isLongest() {
        return questions.contains(Question.LONGEST);
    }

    boolean hasWalk() {
        return walk != null && !walk.isEmpty();
    }

    /** Whether a walk would be the evidence for it. */
    boolean assertsWalk() {
        return verdict == Word.YES || found >= 0;
    }

    /** For {@code solve}, {@code longest} and {@code walks}: checks it by itself, and returns whether a walk proves it. */
    boolean replay(Maze maze, int caseSteps) {
        require(!hasWalk() || assertsWalk(), "a walk follows NO or UNKNOWN");
        require(walk == null || hasWalk() || !assertsWalk() || maze.startsAtDoor(), "the walk is missing");
        if (isLongest() && !hasSoundRange(maze.startsAtDoor())) {
            throw new IllegalArgumentException(verdict + " does not go with a longest walk of " + shown(found)
                    + " and a bound of " + shown(bound));
        }
        if (!isLongest() && found >= 0 && found != caseSteps) {
            throw new IllegalArgumentException("the record states " + found + " steps, not " + caseSteps);
        }
        boolean proved = hasWalk() || (assertsWalk() && maze.startsAtDoor());
        if (proved) {
            replay(maze, isLongest() ? found : caseSteps, Objects.requireNonNullElse(walk, ""));
        }
        return proved;
    }

    static void replay(Maze maze, long steps, String moves) {
        String fault = Replay.fault(maze.words(), maze.rows(), maze.columns(), maze.start(), maze.door(), steps, moves);
        require(fault.isEmpty(), fault);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(Streams.printable(otherwise));
        }
    }

    private boolean hasSoundRange(boolean startsAtDoor) {
        return switch (verdict) {
            case YES -> (found > 0 || (found == 0 && startsAtDoor)) && bound == found;
            case UNKNOWN -> found != 0 && bound >= found;
            case NO, ERROR -> found < 0 && bound < 0;
        };
    }

    private static String shown(long steps) {
        return steps < 0 ? "none" : Long.toString(steps);
    }
}
