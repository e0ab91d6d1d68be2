package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.work.Answer;
import java.util.StringJoiner;

/** What every format says of an answer, whether that is an object or an {@link Answer.InWord}. */
final class Values {
    private Values() {}

    static boolean hasWalk(Answer answer) {
        return answer instanceof Answer.AllLengths some ? some.found() >= 0 : answer.verdict() == Verdict.YES;
    }

    /** The steps of the longest walk that was found, or -1. */
    static int longest(Answer answer) {
        return answer instanceof Answer.InWord word
                ? Lengths.maxOfBits(word.value())
                : ((Answer.AllLengths) answer).found();
    }

    static int bound(Answer answer) {
        return answer instanceof Answer.AllLengths longest ? longest.bound() : longest(answer);
    }

    static LineBuffer putTotal(LineBuffer out, Answer answer) {
        return answer instanceof Answer.InWord word
                ? out.putNumber(word.value())
                : out.put(((Answer.Counts) answer).total().toString());
    }

    static LineBuffer putLengths(LineBuffer out, Answer answer, char separator) {
        return answer instanceof Answer.InWord word
                ? out.putLengths(word.value(), separator)
                : putLengths(out, ((Answer.AllLengths) answer).known(), separator);
    }

    static LineBuffer putLengths(LineBuffer out, Lengths known, char separator) {
        for (int first = known.min(), length = first; length >= 0; length = known.ceiling(length + 1)) {
            (length == first ? out : out.put(separator)).putNumber(length);
        }
        return out;
    }

    /** Each length that has a walk, with a colon and its count. */
    static String counts(Answer answer, String quote, String separator) {
        StringJoiner pairs = new StringJoiner(separator);
        if (answer instanceof Answer.Counts counts) {
            counts.byLength()
                    .forEach((length, count) -> pairs.add(quote + length + quote + ":" + quote + count + quote));
        }
        return pairs.toString();
    }
}
