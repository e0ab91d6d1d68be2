package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.testing.CaseFiles;
import dev.tempter.testing.WrittenForm;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Writes random mazes in every form, and reads them back. */
class EveryFormTest {
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

    @Property(seed = "1", tries = 600)
    void givesTheMazesThatWereWritten(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = WrittenForm.mazes(random, random.nextInt(1, 5));
        String text = (random.nextBoolean() ? "\uFEFF" : "")
                + form.write(mazes).replace("\n", LINE_ENDS.get(random.nextInt(3)));

        assertThat(read(text, 0, form, false)).as(text).isEqualTo(new Reading(mazes, List.of()));
    }

    @Property(seed = "2", tries = 200)
    void aStallAtAnyByteOfADamagedFileChangesNothing(@ForAll WrittenForm form, @ForAll Random random) {
        String text = CaseFiles.damaged(random, form.write(WrittenForm.mazes(random, 2)));
        boolean keepGoing = random.nextBoolean();
        Reading whole = read(text, 0, form, keepGoing);

        for (int stall = 1; stall <= text.getBytes(UTF_8).length; stall += 1 + text.length() / 200) {
            assertThat(read(text, stall, form, keepGoing))
                    .as("at %d of%n%s", stall, text)
                    .isEqualTo(whole);
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "JUDGE",
                "BARE",
                "SIZED",
                "FRAMED",
                "SPREADSHEET",
                "NUMPY",
                "LIST",
                "ROW_TEXTS",
                "JSONL",
                "JSONL_CELLS",
                "CSV_SLASHES"
            })
    void aCaseTakesNoObject(WrittenForm form) {
        int count = 10_000;
        List<String> mazes = WrittenForm.mazes(new Random(3), 50);
        byte[] text = form.write(Collections.nCopies(count / 50, mazes).stream()
                        .flatMap(List::stream)
                        .toList())
                .getBytes(UTF_8);
        byte[] padded = Arrays.copyOf(text, text.length + CaseReader.PADDING);
        CaseSyntax.Parser parser = form.forms(false)
                .recogniser(Forms.NO_MAPS)
                .recognise(padded, 4096, Ending.UNKNOWN, true)
                .newParser();
        CaseList cases = new CaseList();
        // The first pass loads classes and grows the reusable buffers.
        parser.read(padded, 0, text.length, Ending.END_OF_INPUT, Phase.OPENING, cases);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        parser.read(padded, 0, text.length, Ending.END_OF_INPUT, Phase.OPENING, cases);

        assertThat(cases.size()).isEqualTo(count);
        // A library's parser and its buffers come once for the stretch.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .isLessThan(32L * count + (form.name().startsWith("CSV") ? 1 << 20 : 0));
    }

    private static Reading read(String text, int stall, WrittenForm form, boolean keepGoing) {
        return Reading.inTwoParts(text.getBytes(UTF_8), stall, form.forms(keepGoing));
    }
}
