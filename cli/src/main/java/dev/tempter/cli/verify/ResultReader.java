package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Deals out the lines of a result file, for other threads to parse. A thread of its own decodes the file and finds its
 * line ends, one block ahead. Blank lines and CSV's headings are left out, so joined shards read as one result. One
 * thread at a time calls it.
 */
public final class ResultReader {
    private static final int BLOCK_BYTES = Job.CHUNK_BYTES / 2;
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    public final Style.Syntax syntax;
    public final Source source;

    private final InputStream text;
    private List<Line> inHand;
    private CompletableFuture<List<Line>> ahead;

    // These belong to whichever thread reads the next block.
    private byte[] rest = {};
    private long number = 1;
    private boolean ended;

    /** Of CSV, or else none; settled by the first block. */
    List<String> columns = List.of();

    private boolean begun;

    /** The first line tells the format. */
    public ResultReader(Source source, Streams streams) {
        this.source = source;
        try {
            text = source.open(streams);
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
        inHand = readBlock();
        boolean json = !inHand.isEmpty() && inHand.get(0).text().stripLeading().startsWith("{");
        syntax = !columns.isEmpty() ? Style.Syntax.CSV : json ? Style.Syntax.JSONL : Style.Syntax.TEXT;
        ahead = readAhead();
    }

    /** {@code RESULTS:LINE: }, to stand before a cause. */
    String placeOf(Line line) {
        return source.name() + (line.number() == 0 ? "" : ":" + line.number()) + ": ";
    }

    /** Some of the next lines, which stay to be taken; none only at the end. */
    List<Line> peek() {
        if (inHand.isEmpty()) {
            inHand = Failures.resultOf(ahead);
            ahead = ended ? CompletableFuture.completedFuture(List.of()) : readAhead();
        }
        return inHand;
    }

    /** So many lines, or as many as are left. */
    List<Line> take(int count) {
        List<Line> taken = new ArrayList<>(count);
        while (taken.size() < count && !peek().isEmpty()) {
            int more = Math.min(count - taken.size(), inHand.size());
            taken.addAll(inHand.subList(0, more));
            inHand = inHand.subList(more, inHand.size());
        }
        return taken;
    }

    /** Passes over so many lines, or as many as are left; returns how many those were. */
    public long skip(long count) {
        long skipped = 0;
        while (skipped < count && !peek().isEmpty()) {
            skipped += take((int) Math.min(count - skipped, inHand.size())).size();
        }
        return skipped;
    }

    private CompletableFuture<List<Line>> readAhead() {
        return CompletableFuture.supplyAsync(this::readBlock, task -> new Thread(task, "tempter-results").start());
    }

    private List<Line> readBlock() {
        List<Line> lines = new ArrayList<>();
        while (lines.isEmpty() && !ended) {
            if (rest.length > CaseSyntax.MAX_CASE_BYTES / 2) {
                throw Failure.at(source.name() + ":" + number + ": the line is longer than any result");
            }
            byte[] block = Arrays.copyOf(rest, rest.length + Math.max(BLOCK_BYTES, rest.length));
            try {
                int length = rest.length + text.readNBytes(block, rest.length, block.length - rest.length);
                ended = length < block.length;
                rest = Arrays.copyOfRange(block, cut(block, length, lines), length);
                if (ended) {
                    text.close();
                }
            } catch (IOException failure) {
                throw Failure.reading(source.name(), failure);
            }
        }
        return lines;
    }

    /** Finds the whole lines of a block; returns where the rest begins. */
    private int cut(byte[] block, int length, List<Line> lines) {
        // A char for each byte, since the JVM searches a string many bytes at a time.
        String view = new String(block, 0, length, ISO_8859_1);
        int from = 0;
        int lineEnds = 0;
        boolean quoted = false;
        int quote = view.indexOf('"');
        for (int end = view.indexOf('\n'); end >= 0; end = view.indexOf('\n', end + 1)) {
            for (; !columns.isEmpty() && quote >= 0 && quote < end; quote = view.indexOf('"', quote + 1)) {
                quoted = !quoted;
            }
            lineEnds++;
            if (!quoted) {
                add(block, view, from, end, lines);
                number += lineEnds;
                lineEnds = 0;
                from = end + 1;
            }
        }
        if (ended) {
            add(block, view, from, length, lines);
        }
        return from;
    }

    private void add(byte[] block, String view, int start, int end, List<Line> lines) {
        int from = view.startsWith(BYTE_ORDER_MARK, start) ? start + BYTE_ORDER_MARK.length() : start;
        int to = end;
        while (to > from && view.charAt(to - 1) <= ' ') {
            to--;
        }
        if (from == to) {
            return;
        }
        Line line = new Line(block, from, to, number, end < view.length(), null);
        if (view.startsWith("file,case,", from) || view.startsWith("\"file\",\"case\",", from)) {
            List<String> names = List.of(line.text().replace("\"", "").split(",", -1));
            columns = begun ? columns : names;
            if (names.equals(columns)) {
                begun = true;
                return;
            }
        }
        begun = true;
        lines.add(line);
    }
}
