package dev.tempter.spark.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.parallel.internal.format.Bytes;
import java.util.Iterator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Undoes the deal. It takes packets sorted by block, and gives each block's lines, less the last line end. */
final class Gatherer implements Iterator<String> {
    private final Iterator<Tuple2<Block, Answers>> packets;
    private final int hands;
    private final LongAccumulator unknown;

    Gatherer(Iterator<Tuple2<Block, Answers>> packets, int hands, LongAccumulator unknown) {
        this.packets = packets;
        this.hands = hands;
        this.unknown = unknown;
    }

    @Override
    public boolean hasNext() {
        return packets.hasNext();
    }

    @Override
    public String next() {
        byte[][] lines = new byte[hands][];
        Block block = take(lines);
        // The first round of the deal gave a case to each hand that has any.
        for (int taken = 1; taken < Math.min(hands, block.cases()); taken++) {
            take(lines);
        }
        int[] read = new int[hands];
        Bytes text = new Bytes();
        for (int index = 0; index < block.cases(); index++) {
            int hand = block.handOf(index, hands);
            byte next;
            do {
                next = lines[hand][read[hand]++];
                text.put((char) next);
            } while (next != '\n');
        }
        return new String(text.array(), 0, text.length() - 1, UTF_8);
    }

    private Block take(byte[][] lines) {
        Answers answers = packets.next()._2();
        lines[answers.lines().hand()] = answers.lines().bytes();
        unknown.add(answers.unknown());
        return answers.lines().block();
    }
}
