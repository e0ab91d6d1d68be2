package dev.tempter.cli.lab;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.workload.Generator;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.FaultException;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.read.Head;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A user's own cases, as a workload. */
final class CaseFile {
    private static final int MAX_BYTES = 1 << 30;

    private CaseFile() {}

    /** Reads a file in any form. One that is not the judge's own is measured as its cases in the judge's layout. */
    static Workload read(Path file, FormOptions form, Streams streams) {
        Source source = Source.of(file.toString());
        Forms forms = form.forms(new Dialect(false, form.concatenated, false, false), true, false);
        try (InputStream in = source.open(streams)) {
            byte[] text = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw Failure.at(file + ": workloads are held in memory, up to 1 GiB; measure a part of it");
            }
            Head head = new Head(new ByteArrayInputStream(text), forms.recogniser(source));
            boolean asItIs = head.syntax() instanceof GridSyntax grids && grids.needsNoOptions();
            return Workload.of(
                    file.toString(), asItIs ? text : inJudgesLayout(CaseStream.of(head, forms.recogniser(source))));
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
                Maze maze = cases.maze(index);
                if (!maze.startsAtDoor()) {
                    text.writeBytes(maze.toText(cases.steps(index)).getBytes(US_ASCII));
                }
            }
        }
        text.writeBytes(Generator.TERMINATOR.getBytes(US_ASCII));
        return text.toByteArray();
    }
}
