package dev.tempter.spark.input;

import dev.tempter.common.FormOptions;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.read.Head;
import dev.tempter.internal.read.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/** Where a job's files are kept and how they are read. */
public record InputFiles(Storage storage, boolean strict, FormOptions form) implements Serializable {
    public RangeReader open(CountedRange range) throws IOException {
        return new RangeReader(storage, syntaxOf(range.file()), range.bytes());
    }

    /** Divides the large plain files; any other is one range. */
    List<ByteRange> divide(List<FileStatus> files, long rangeBytes) throws IOException {
        List<ByteRange> ranges = new ArrayList<>();
        for (FileStatus status : files) {
            String file = status.getPath().toString();
            long size = status.getLen();
            boolean divided = size > rangeBytes && Decoding.isPlain(storage.read(file, 0, Compression.SIGNATURE_BYTES));
            long from = 0;
            do {
                long to = divided ? Math.min(size, from + rangeBytes) : size;
                ranges.add(new ByteRange(ranges.size(), file, size, from, to, from == 0 ? Position.START : null));
                from = to;
            } while (from < size);
        }
        return ranges;
    }

    CountedRange count(ByteRange range) throws IOException {
        try (RangeReader reader = new RangeReader(storage, syntaxOf(range.file()), range)) {
            return reader.readToEnd();
        }
    }

    /** Every task tells the form afresh from the file's beginning, so nothing of it need travel. */
    private CaseSyntax syntaxOf(String name) throws IOException {
        Dialect dialect = new Dialect(strict, form.concatenated, false, false);
        try (InputStream file = storage.open(name)) {
            CaseSyntax.Recogniser recogniser =
                    form.forms(dialect, true, false).recogniser(map -> storage.openBeside(name, map));
            return new Head(Decoding.decode(file), recogniser).syntax();
        } catch (CorruptInputException metAgainInReading) {
            return new GridSyntax(dialect);
        }
    }
}
