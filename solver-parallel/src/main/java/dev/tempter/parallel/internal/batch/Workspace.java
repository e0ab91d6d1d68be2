package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseReader;
import java.util.Arrays;

/** The large arrays of a chunk: its text and its cases. They are recycled as soon as the cases have their lines. */
final class Workspace {
    final CaseList cases = new CaseList();
    byte[] text = new byte[CaseReader.PADDING];

    /** Whether it has grown for one huge case, and is not worth keeping. */
    boolean outsize;

    /** Makes room for so many bytes of text, keeping those that are there. */
    byte[] reserve(int bytes) {
        if (text.length < bytes + CaseReader.PADDING) {
            // Cuts vary a little from chunk to chunk.
            text = Arrays.copyOf(text, bytes + bytes / 32 + CaseReader.PADDING);
        }
        return text;
    }
}
