package dev.tempter.spark.batch;

import dev.tempter.internal.text.CaseList;
import dev.tempter.spark.input.BlockReader;
import dev.tempter.spark.input.Passage;
import dev.tempter.spark.input.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** Deals the cases of a passage out to the hands, reading only one block ahead. */
final class Dealer implements Iterator<Packet> {
    private final Passage passage;
    private final int passageIndex;
    private final int hands;
    private final Queue<Packet> dealt = new ArrayDeque<>();
    private @Nullable BlockReader reader;
    private long cases;

    Dealer(Texts texts, Passage passage, int passageIndex, int hands) throws IOException {
        this.passage = passage;
        this.passageIndex = passageIndex;
        this.hands = hands;
        reader = texts.open(passage);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> close());
    }

    @Override
    public boolean hasNext() {
        while (dealt.isEmpty() && reader != null) {
            try {
                readBlock(reader);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return !dealt.isEmpty();
    }

    @Override
    public Packet next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return dealt.remove();
    }

    private void readBlock(BlockReader from) throws IOException {
        if (from.advance()) {
            deal(
                    new Block(
                            passageIndex,
                            passage.file(),
                            from.firstCase(),
                            from.cases().size()),
                    from.cases());
            return;
        }
        close();
        if (cases != passage.cases()) {
            throw new IOException(passage.file() + ": the file changed while it was being read");
        }
    }

    private void deal(Block block, CaseList list) {
        PackedCases[] shares = new PackedCases[hands];
        for (int index = 0; index < block.cases(); index++) {
            int hand = block.handOf(index, hands);
            if (shares[hand] == null) {
                shares[hand] = new PackedCases();
            }
            shares[hand].add(list, index);
        }
        for (int hand = 0; hand < hands; hand++) {
            if (shares[hand] != null) {
                dealt.add(new Packet(block, hand, shares[hand].toArray()));
            }
        }
        cases += block.cases();
    }

    private void close() {
        try {
            if (reader != null) {
                reader.close();
                reader = null;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
