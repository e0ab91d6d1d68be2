package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideBlocks;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.agrona.collections.IntArrayList;

/** A maze as the links that every walk crosses in turn. The lengths of the whole are the sums of theirs. */
public final class Chain {
    private final List<Link> links = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();

    // As of the last update.
    private Lengths known = Lengths.NONE;
    private Lengths possible = Lengths.NONE;

    /** The start must reach the door. Without the {@code blocks} rule, the chain is one link. */
    public Chain(WideBoard board, boolean cut, Function<WideBoard, Block> toBlock) {
        if (cut) {
            cut(board, toBlock);
        } else {
            add(toBlock.apply(board));
        }
        update();
    }

    private void cut(WideBoard board, Function<WideBoard, Block> toBlock) {
        long[] open = board.copyOfOpen();
        WideBlocks found = new WideBlocks(board);
        found.find(open, board.start());
        IntArrayList[] members = new IntArrayList[found.count()];
        for (int block = 0; block < members.length; block++) {
            members[block] = new IntArrayList();
            members[block].addInt(found.exit(block + 1));
        }
        for (int cell = Bits.next(open, 0); cell >= 0; cell = Bits.next(open, cell + 1)) {
            if (found.blockOf(cell) != WideBlocks.UNUSABLE) {
                members[found.blockOf(cell)].addInt(cell);
            }
        }
        IntArrayList corridor = new IntArrayList();
        corridor.addInt(board.mazeCell(board.start()));
        for (int block = members.length - 1; block >= 0; block--) {
            if (members[block].size() > 2) {
                addCorridor(corridor);
                add(toBlock.apply(board.crop(members[block].toIntArray(), found.exit(block + 1), found.exit(block))));
            }
            corridor.addInt(board.mazeCell(found.exit(block)));
        }
        addCorridor(corridor);
    }

    private void addCorridor(IntArrayList cells) {
        if (cells.size() > 1) {
            links.add(new Link.Corridor(cells.toIntArray()));
        }
        cells.clear();
    }

    private void add(Block block) {
        links.add(block);
        blocks.add(block);
    }

    public List<Block> blocks() {
        return blocks;
    }

    /** Sums up the links again, after work on them. */
    public void update() {
        known = sum(links, Link::known);
        possible = sum(links, Link::possible);
    }

    private static Lengths sum(List<Link> links, Function<Link, Lengths> lengthsOf) {
        List<Lengths> terms = new ArrayList<>(links.size());
        for (Link link : links) {
            terms.add(lengthsOf.apply(link));
        }
        return Lengths.sum(terms);
    }

    public Lengths known() {
        return known;
    }

    public Lengths possible() {
        return possible;
    }

    /** The block's possible lengths that can be part of a whole length in the window, allowing for the other links. */
    public Lengths share(Block block, int least, int most) {
        Lengths own = block.possible();
        return own.within(least - (possible.max() - own.max()), most - (possible.min() - own.min()));
    }

    /** The steps that the corridors add to every walk. */
    public int corridorSteps() {
        int steps = 0;
        for (Link link : links) {
            steps += link instanceof Link.Corridor ? link.known().min() : 0;
        }
        return steps;
    }

    /** Writes a walk of a known length; returns false, and leaves it empty, if the meter stopped first. */
    public boolean assemble(int length, Walk walk, Meter meter) {
        walk.clear();
        boolean whole = cross(links, length, walk, meter);
        if (!whole) {
            walk.clear();
        }
        return whole;
    }

    /** Shares the length out by halves, which keeps few sums at a time however long the chain is. */
    private static boolean cross(List<Link> links, int length, Walk walk, Meter meter) {
        if (links.size() == 1) {
            int[] cells = links.get(0).walk(length, meter);
            for (int step = walk.steps() < 0 ? 0 : 1; step < cells.length; step++) {
                walk.add(cells[step]);
            }
            return cells.length > 0;
        }
        List<Link> first = links.subList(0, links.size() / 2);
        List<Link> second = links.subList(first.size(), links.size());
        // As long as can be, since the longest known crossing is the likeliest to be at hand.
        int part = sum(first, Link::known).greatestPartOf(length, sum(second, Link::known));
        return cross(first, part, walk, meter) && cross(second, length - part, walk, meter);
    }
}
