package dev.tempter.parallel.internal.io;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Phase;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the places in a text where a case begins for certain, by reading only near them. Processes that share a file out
 * therefore agree on their borders without talking. The text before a cut is a whole input once {@link
 * CaseSyntax#terminator} is added, and the text after one is read from {@link Phase#CASES}.
 */
public record SureCuts(RandomText text, CaseSyntax syntax) {
    /** Judged by the beginning alone, so that all agree. A text that announces its number of cases cannot be checked in parts. */
    public boolean exist() throws IOException {
        int length = (int) Math.min(text.size(), CaseSyntax.Recogniser.MAX_HEAD_BYTES);
        byte[] head = Arrays.copyOf(text.bytesAt(0, length), length + CaseReader.PADDING);
        CaseList cases = new CaseList();
        syntax.newParser().read(head, 0, length, Ending.UNKNOWN, Phase.OPENING, cases);
        return syntax.firstSureCut(head, 0, length) != Cuts.NONE
                && cases.notes().stream().noneMatch(note -> note.kind() == Note.Kind.COUNT);
    }

    /** The first cut from an offset on, or else the text's end. The text's start counts as one. */
    public long from(long offset) throws IOException {
        for (long at = offset; at > 0 && at < text.size(); at += Cuts.MAX_SEARCH_BYTES / 2) {
            byte[] probe = text.bytesAt(at, (int) Math.min(Cuts.MAX_SEARCH_BYTES, text.size() - at));
            int cut = syntax.firstSureCut(probe, 0, probe.length);
            if (cut != Cuts.NONE) {
                return at + cut;
            }
        }
        return offset == 0 ? 0 : text.size();
    }
}
