package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.decode.Compression;
import dev.tempter.testing.WrittenForm;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The three laws of the reader, over all forms. */
class ReaderLawsTest {
    private static final List<String> SLIPS =
            List.of("", "?", "O", "S", "D", ".", "#", " ", ",", "\n", "0", "7", "-", "]", "\"");
    private static final List<String> TITLES =
            List.of("Sample input", "Mazes of 2024, round two", "\u8FF7\u5BAB\u9898\u76EE (a)");
    private static final List<String> COMMENTS = List.of("# the next one", "#2 of those", "// 1 2 1 SD", "//");
    private static final List<String> CLOSINGS = List.of("NO\nYES\nYES\n", "Thank you.\n", "written in 2024");

    @Property(seed = "1", tries = 1500)
    void noMazeIsSkippedInSilence(@ForAll WrittenForm form, @ForAll WrittenForm other, @ForAll Random random) {
        String stray = other.writeAlone(WrittenForm.mazes(random, 1).get(0));
        String sound = form.write(WrittenForm.mazes(random, 2));
        String text = random.nextBoolean() ? stray + "\n" + sound : sound + "\n" + stray;

        Reading read = read(text, form.forms(false));

        assertThat(read.cases().size() == 3 || !read.faults().isEmpty())
                .as(text)
                .isTrue();
    }

    @Property(seed = "2", tries = 3000)
    void norIsPartOfOne(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = WrittenForm.mazes(random, 2);
        String text = form.join(withSlip(form, mazes, random.nextInt(2), random));

        Reading read = read(text, form.forms(false));

        if (read.faults().isEmpty()) {
            assertThat(read.cases())
                    .as(text)
                    .zipSatisfy(
                            mazes, (found, written) -> assertThat(cells(found)).isGreaterThanOrEqualTo(cells(written)));
        }
    }

    @Test
    void norIsAnArchiveAfterTheTerminator() {
        byte[] plain = "1 2 1\nSD\n0 0 0\n".getBytes(UTF_8);
        for (Compression compression : List.of(Compression.GZIP, Compression.ZSTD)) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            file.writeBytes(plain);
            file.writeBytes(compression.compress(plain, plain.length));

            assertThat(Reading.of(file.toByteArray(), Dialect.DEFAULT)
                            .faults()
                            .get(0)
                            .cause())
                    .contains("archive");
        }
    }

    @Property(seed = "3", tries = 4000)
    void oneDamagedCaseCostsOneLineOrTheFileStops(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = WrittenForm.mazes(random, 3);
        int damaged = random.nextInt(3);
        String text = form.join(withSlip(form, mazes, damaged, random));

        Reading read = read(text, form.forms(true));

        assertThat(read.cases()).as(text).hasSizeBetween(read.hasStopped() ? 0 : 3, 3);
        for (int index = 0; index < read.cases().size(); index++) {
            if (index != damaged) {
                assertThat(read.cases().get(index)).as(text).isEqualTo(mazes.get(index));
            }
        }
    }

    @Property(seed = "4", tries = 1000)
    void aCellOfNoMeaningNeverStopsTheFile(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = new ArrayList<>(WrittenForm.mazes(random, 3));
        int damaged = random.nextInt(3);
        StringBuilder maze = new StringBuilder(mazes.get(damaged));
        int cell = random.nextInt(maze.indexOf("\n") + 1, maze.length());
        maze.setCharAt(maze.charAt(cell) == '\n' ? cell - 1 : cell, '?');
        mazes.set(damaged, maze.toString());
        String text = form.write(mazes);
        mazes.set(damaged, Reading.SKIPPED);

        assertThat(read(text, form.forms(true)).cases()).as(text).isEqualTo(mazes);
    }

    @Property(seed = "5", tries = 300)
    void norDoesATypoInAHeader(@ForAll Random random) {
        List<String> mazes = new ArrayList<>(WrittenForm.mazes(random, 3));
        int damaged = random.nextInt(3);
        StringBuilder maze = new StringBuilder(mazes.get(damaged));
        maze.setCharAt(random.nextInt(maze.indexOf("\n")), "O?-".charAt(random.nextInt(3)));
        mazes.set(damaged, maze.toString());
        String text = String.join("", mazes);
        mazes.set(damaged, Reading.SKIPPED);

        assertThat(Reading.of(text, new Dialect(false, false, true, false)).cases())
                .as(text)
                .isEqualTo(mazes);
    }

    @Property(seed = "6", tries = 1000)
    void proseHasOneRuleInEveryFormAndUnderEveryOption(@ForAll WrittenForm form, @ForAll Random random) {
        List<String> mazes = WrittenForm.mazes(random, 3);
        List<String> texts =
                new ArrayList<>(mazes.stream().map(form::writeAlone).toList());
        texts.set(1, pick(random, COMMENTS) + "\n" + texts.get(1));
        // Where each line is a record, a title could be a damaged one.
        boolean grids = !form.hasRecords();
        String text = (grids || form.name().startsWith("CSV") ? pick(random, TITLES) + "\n" : "")
                + pick(random, COMMENTS) + "\n"
                + (grids && texts.get(0).contains("S") ? "3\n\n" : "")
                + form.join(texts)
                + (grids ? "\n" + pick(random, CLOSINGS) : "");
        String entries = pick(random, List.of("", ",open=.", ",wall=@", ",open=\u2B1C"));
        Overrides.Cell start = random.nextBoolean() ? null : new Overrides.Cell(0, 0);
        Forms options = form.forms(true, entries, start);

        Reading read = read(text, options);
        Reading bare = read(form.write(mazes), options);

        assertThat(read.cases()).as(text).isEqualTo(bare.cases()).hasSize(3);
        assertThat(read.faults()).as(text).hasSameSizeAs(bare.faults());
    }

    /** The texts of the mazes, one of them with a character replaced, added or lost. A record stays one line, and no line becomes a comment. */
    private static List<String> withSlip(WrittenForm form, List<String> mazes, int damaged, Random random) {
        List<String> texts =
                new ArrayList<>(mazes.stream().map(form::writeAlone).toList());
        StringBuilder text = new StringBuilder(texts.get(damaged));
        int at = random.nextInt(text.length());
        String slip = pick(random, SLIPS);
        boolean comments = slip.equals("#")
                && text.substring(text.lastIndexOf("\n", at - 1) + 1, at).isBlank();
        boolean breaksRecord = form.hasRecords() && slip.equals("\n");
        texts.set(
                damaged,
                text.replace(at, at + random.nextInt(2), comments || breaksRecord ? "?" : slip)
                        .toString());
        return texts;
    }

    private static long cells(String maze) {
        return maze.chars().filter(symbol -> ".XSD".indexOf(symbol) >= 0).count();
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Reading read(String text, Forms forms) {
        return Reading.inTwoParts(text.getBytes(UTF_8), 0, forms);
    }
}
