package dev.tempter.internal.chain;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way to prove that lengths of a block have a walk, or have none. It assumes that no other has run. */
public interface BlockTechnique {

    /** The stage that gets the credit if this answers the question, or null if the settings switch it off. */
    @Nullable
    Stage stage(Settings settings);

    /** Works on a block that has a wanted length, and tells the block what it proves. */
    void apply(Block block, Inquiry inquiry, Meter meter);

    /** The blocks in groups, which are taken in turn. The blocks of one group are worked on in parallel. */
    default List<List<Block>> groups(List<Block> blocks) {
        return List.of(blocks);
    }

    /** Groups of one, for a technique that uses all threads itself. */
    static List<List<Block>> singly(List<Block> blocks) {
        List<List<Block>> groups = new ArrayList<>();
        for (Block block : blocks) {
            groups.add(List.of(block));
        }
        return groups;
    }
}
