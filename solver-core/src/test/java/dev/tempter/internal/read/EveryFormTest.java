package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.CaseFiles;
import dev.tempter.testing.WrittenForm;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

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

    @Property(seed = "3", tries = 600)
    void aCellOfNoMeaningCostsOnlyItsOwnCase(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = WrittenForm.mazes(random, 3);
        StringBuilder second = new StringBuilder(mazes.get(1));
        int cell = random.nextInt(second.indexOf("\n") + 1, second.length());
        second.setCharAt(second.charAt(cell) == '\n' ? cell - 1 : cell, '?');
        String text = form.write(List.of(mazes.get(0), second.toString(), mazes.get(2)));

        assertThat(read(text, 0, form, true).cases())
                .as(text)
                .containsExactly(mazes.get(0), Reading.SKIPPED, mazes.get(2));
    }

    @Property(seed = "4", tries = 300)
    void noMazeAfterTheTerminatorIsSkipped(@ForAll WrittenForm form, @ForAll Random random) {
        String later = form.write(WrittenForm.mazes(random, 1));
        // Without its legend a table of numbers is no maze, and may be anyone's closing text.
        net.jqwik.api.Assume.that(later.contains("S") || later.startsWith("[["));

        assertThat(Reading.of("1 2 1\nSD\n0 0 0\n" + later).faults()).as(later).hasSize(1);
    }

    private static Reading read(String text, int stall, WrittenForm form, boolean keepGoing) {
        return Reading.inTwoParts(text.getBytes(UTF_8), stall, form.forms(keepGoing));
    }
}
