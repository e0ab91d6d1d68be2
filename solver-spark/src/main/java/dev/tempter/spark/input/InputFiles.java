package dev.tempter.spark.input;

import dev.tempter.common.FormOptions;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Head;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.read.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where a job's files are kept and how they are read. */
public record InputFiles(Storage storage, boolean strict, FormOptions form) implements Serializable {
    public RangeReader open(CheckedRange range) throws IOException {
        return new RangeReader(storage, syntaxOf(range.bytes()), range.bytes(), range.start());
    }

    /** Reads a range from a place, or for null from a guess at its first case. */
    RangeSummary read(ByteRange range, @Nullable Position start) throws IOException {
        CaseSyntax syntax = syntaxOf(range);
        try (RangeReader reader =
                new RangeReader(storage, syntax, range, start != null ? start : range.guessStart(storage, syntax))) {
            return reader.readToEnd();
        }
    }

    /** Every task tells the form afresh from the file's beginning, so nothing of it need travel. */
    private CaseSyntax syntaxOf(ByteRange range) throws IOException {
        Dialect dialect = new Dialect(strict, form.concatenated, false, false);
        try (InputStream file = storage.open(range.file())) {
            CaseSyntax.Recogniser recogniser =
                    form.forms(dialect, true, false).recogniser(map -> storage.openBeside(range.file(), map));
            return new Head(Decoding.decode(file), recogniser).syntax();
        } catch (CorruptInputException metAgainInReading) {
            return new GridSyntax(dialect);
        }
    }
}
