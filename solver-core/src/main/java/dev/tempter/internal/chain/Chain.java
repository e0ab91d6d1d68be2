package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.count.Product;
import dev.tempter.internal.rules.WideBlocks;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.agrona.collections.IntArrayList;

/** A maze as the links that every walk crosses in turn. The lengths of the whole are the sums of theirs. */
public final class Chain {
    private final List<Link> links = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();

    // As of the last update.
    private Lengths known = Lengths.NONE;
    private Lengths possible = Lengths.NONE;

    /**
     * The chain for walks of at most so many steps, of which there must be one if {@code distance} is on. The start must reach
     * the door. Without the {@code blocks} rule, the chain is one link.
     */
    public Chain(WideBoard board, int most, Techniques techniques, Block.Walks walks) {
        WideBoard near = techniques.has(Technique.DISTANCE) && most < board.openCells() ? cropped(board, most) : board;
        if (board.start() == board.door()) {
            links.add(new Link.Corridor(new int[] {board.mazeCell(board.start())}, Lengths.of(0)));
        } else if (techniques.has(Technique.BLOCKS)) {
            cut(near, techniques, walks);
        } else {
            add(new Block(near, techniques, walks));
        }
        update();
    }

    Chain(Block block) {
        add(block);
        update();
    }

    /** A walk through a cell is at least as long as the shortest ways to it and from it. */
    private static WideBoard cropped(WideBoard board, int most) {
        int[] fromStart = board.distancesFrom(board.start());
        int[] fromDoor = board.distancesFrom(board.door());
        int[] near = new int[board.openCells()];
        int count = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            if (fromStart[cell] <= most && fromDoor[cell] <= most - fromStart[cell]) {
                near[count++] = cell;
            }
        }
        return count == near.length ? board : board.crop(Arrays.copyOf(near, count), board.start(), board.door());
    }

    private void cut(WideBoard board, Techniques techniques, Block.Walks walks) {
        IntArrayList corridor = new IntArrayList();
        corridor.addInt(board.mazeCell(board.start()));
        for (WideBlocks.Found found : WideBlocks.chainOf(board)) {
            if (found.cells().length > 2) {
                addCorridor(corridor);
                add(new Block(board.crop(found.cells(), found.entry(), found.exit()), techniques, walks));
            }
            corridor.addInt(board.mazeCell(found.exit()));
        }
        addCorridor(corridor);
    }

    private void addCorridor(IntArrayList cells) {
        if (cells.size() > 1) {
            links.add(new Link.Corridor(cells.toIntArray(), Lengths.of(cells.size() - 1)));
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

    /** The block's possible lengths that can be part of a whole length, allowing for the other links. */
    Lengths share(Block block, int length) {
        Lengths own = block.possible();
        return own.within(length - (possible.max() - own.max()), length - (possible.min() - own.min()));
    }

    /** The walks of up to so many steps, once every block is counted; meaningless if the meter stopped. */
    public Numbering numbering(int most, Meter meter) {
        return Product.of(links.stream().map(Link::numbering).toList(), most, meter);
    }

    /** The maze's cells along a walk of a known length; none if the tracer, which settles any inquiry for a walk that is not at hand, was stopped. */
    public int[] walk(int length, Consumer<Inquiry> tracer) {
        return cross(links, length, tracer);
    }

    /** Shares the length out by halves, which keeps few sums at a time however long the chain is. */
    private static int[] cross(List<Link> links, int length, Consumer<Inquiry> tracer) {
        if (links.size() == 1) {
            return links.get(0).walk(length, tracer);
        }
        List<Link> first = links.subList(0, links.size() / 2);
        List<Link> second = links.subList(first.size(), links.size());
        // As long as can be, since the longest known crossing is the likeliest to be at hand.
        int part = sum(first, Link::known).greatestPartOf(length, sum(second, Link::known));
        return Product.joined(cross(first, part, tracer), cross(second, length - part, tracer));
    }
}
