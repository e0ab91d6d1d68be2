package dev.tempter.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.FaultException;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.Head;
import dev.tempter.internal.read.JudgeSyntax;
import dev.tempter.internal.work.Answer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.IntStream;

/** A case file in memory, both as text and parsed. */
public final class Workload {
    private static final int MAX_BYTES = 1 << 30;

    private final String name;
    private final byte[] text;
    private final CaseList cases;

    private Workload(String name, byte[] text, CaseList cases) {
        this.name = name;
        this.text = text;
        this.cases = cases;
    }

    /** Takes over the array. */
    public static Workload of(String name, byte[] text) {
        try {
            CaseList cases = CaseReader.readAll(text);
            if (cases.size() == 0) {
                throw Failure.at(name + ": there is no case to measure");
            }
            return new Workload(name, text, cases);
        } catch (FaultException fault) {
            throw Failure.at(fault.fault().message(name));
        }
    }

    /** Reads a file in any form. One that is not the judge's own is measured as its cases in the judge's layout. */
    public static Workload read(Path file, FormOptions form, Streams streams) {
        Source source = Source.of(file.toString());
        Forms forms = form.forms(new Dialect(false, form.concatenated, false, false), true, false);
        try (InputStream in = source.open(streams)) {
            byte[] text = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw Failure.at(file + ": workloads are held in memory, up to 1 GiB; measure a part of it");
            }
            Head head = new Head(new ByteArrayInputStream(text), forms.recogniser(source));
            boolean asItIs = head.syntax() instanceof JudgeSyntax && !form.concatenated;
            return of(file.toString(), asItIs ? text : inJudgesLayout(CaseStream.of(head, forms.recogniser(source))));
        } catch (FaultException fault) {
            throw Failure.at(fault.fault().message(file.toString()));
        } catch (IOException failure) {
            throw Failure.reading(file.toString(), failure);
        }
    }

    /** A case that starts at its door has no such layout, and takes no work. */
    private static byte[] inJudgesLayout(CaseStream stream) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        while (stream.advance()) {
            CaseList cases = stream.requireSound().cases();
            for (int index = 0; index < cases.size(); index++) {
                text.writeBytes((cases.maze(index).startsAtDoor()
                                ? ""
                                : cases.maze(index).toText(cases.steps(index)))
                        .getBytes(US_ASCII));
            }
        }
        text.writeBytes(Generator.TERMINATOR.getBytes(US_ASCII));
        return text.toByteArray();
    }

    public String name() {
        return name;
    }

    /** The text itself, which must not be changed. */
    public byte[] text() {
        return text;
    }

    public CaseList cases() {
        return cases;
    }

    public int size() {
        return cases.size();
    }

    public boolean hasWideBoard() {
        return !IntStream.range(0, size()).allMatch(cases::isWord);
    }

    public int steps(int index) {
        return cases.steps(index);
    }

    public Answer solve(int index, Policy policy) {
        return cases.isWord(index)
                ? policy.solve(cases.open(index), cases.header(index), false)
                : policy.solve(cases.maze(index), steps(index), false);
    }

    /** One case as a workload of its own. */
    public Workload only(int index) {
        return of(
                name + " case " + (index + 1),
                cases.maze(index).toText(steps(index)).getBytes(US_ASCII));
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
