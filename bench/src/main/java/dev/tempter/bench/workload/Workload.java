package dev.tempter.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.LabException;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.work.Answer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A case file in memory, both as text, which must not be changed, and parsed. */
@SuppressWarnings("ArrayRecordComponent") // Two workloads are the same only if they share their text.
public record Workload(String name, byte[] text, CaseList cases) {
    /** Takes over the array, and throws as {@link CaseReader#readAll} does. */
    public static Workload of(String name, byte[] text) {
        CaseList cases = CaseReader.readAll(text);
        if (cases.size() == 0) {
            throw LabException.badInput(name + ": there is no case to measure");
        }
        return new Workload(name, text, cases);
    }

    public int size() {
        return cases.size();
    }

    public boolean hasWideBoard() {
        return !IntStream.range(0, size()).allMatch(cases::isWord);
    }

    public Answer solve(int index, Policy policy) {
        return cases.isWord(index)
                ? policy.solve(cases.open(index), cases.header(index), false)
                : policy.solve(cases.maze(index), cases.steps(index), false);
    }

    /** One case in the judge's layout. */
    public String caseText(int index) {
        return cases.maze(index).toText(cases.steps(index));
    }

    /** One case as a workload of its own. */
    public Workload only(int index) {
        return of(name + " case " + (index + 1), caseText(index).getBytes(US_ASCII));
    }

    /** The same cases with nothing between them, as the textbook solution needs them. */
    public Workload inJudgesLayout() {
        Stream<String> texts = IntStream.range(0, size()).mapToObj(this::caseText);
        return of(name, texts.collect(Collectors.joining()).getBytes(US_ASCII));
    }

    public Workload named(String otherName) {
        return new Workload(otherName, text, cases);
    }

    public String sha256() {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
