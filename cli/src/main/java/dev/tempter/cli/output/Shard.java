package dev.tempter.cli.output;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * One of several contiguous shares of the inputs, about equal in bytes. Every shard works out the same borders by itself.
 *
 * @param number from 1
 */
public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    /** Reads {@code I/N}. */
    public static final class Converter implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            Matcher form = Pattern.compile("0*([1-9]\\d{0,8})/(\\d{1,9})").matcher(text);
            if (!form.matches() || Integer.parseInt(form.group(1)) > Integer.parseInt(form.group(2))) {
                throw new TypeConversionException("'" + text + "' is not I/N, with I from 1 to N");
            }
            return new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
        }
    }

    /** Its view of a run: those of the inputs of which it has a part, and at least one. */
    public List<Share> sharesOf(List<Source> sources) {
        long total = 0;
        for (Source source : sources) {
            if (source.size() < 0 && count > 1) {
                throw Failure.usage("--shard needs regular files, since it shares them out by their size");
            }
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
