package dev.tempter.cli.output;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.common.Source;
import dev.tempter.common.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * One of several contiguous shares of the inputs, about equal in bytes. Every shard works out the same borders by itself.
 *
 * @param number from 1
 */
public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    /** Reads {@code I/N}. */
    public static Shard parse(String text) {
        Matcher form = Values.match(text, "(\\d{1,9})/(\\d{1,9})", "I/N, with I from 1 to N");
        Shard shard = new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
        Values.require(shard.number >= 1 && shard.number <= shard.count, text, "is not I/N, with I from 1 to N");
        return shard;
    }

    /** Its view of a run: those of the inputs of which it has a part, and at least one. */
    public List<Share> sharesOf(List<Source> sources) {
        long total = 0;
        for (Source source : sources) {
            boolean unsized = source.size() < 0 && count > 1;
            refuseIf(unsized, "--shard needs regular files, since it shares them out by their size");
            total += source.size();
        }
        List<Share> shares = new ArrayList<>();
        long from = border(total, number - 1);
        long to = border(total, number);
        long start = 0;
        for (Source source : sources) {
            long size = source.size();
            boolean holdsStart = start >= from && (start < to || number == count);
            if (count == 1 || (holdsStart && start + size <= to)) {
                shares.add(new Share(source, 0, size, true));
            } else if (start < to && start + size > from) {
                shares.add(new Share(source, Math.max(0, from - start), Math.min(size, to - start), false));
            }
            start += size;
        }
        return shares.isEmpty() ? List.of(new Share(sources.get(0), 0, 0, false)) : shares;
    }

    /** Checkpoints store this text, so a later version must produce the same for the same shard. */
    public String fingerprint(List<Source> sources) {
        List<Share> shares = sharesOf(sources);
        String bytes =
                shares.get(0).from() + "-" + shares.get(shares.size() - 1).to();
        return count == 1 ? "" : " shard=" + number + "/" + count + " bytes=" + bytes;
    }

    private long border(long total, int shards) {
        return total / count * shards + total % count * shards / count;
    }
}
