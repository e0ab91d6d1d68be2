package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.testing.Board;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseReaderTest {
    private static final String SOUND = """
            2 3 3
            S..
            X.D
            """;
    private static final Dialect KEEP_GOING = new Dialect(false, false, true, false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 3 3/S./X.D       | 5 | row has 2 cells, header says 3
            2 3 3/S../X..D     | 6 | row has 4 cells, header says 3
            2 3 3/S ./. X . D  | 5 | row has 2 cells
            2 3 3/S ../X.D     | 5 | one token of all its cells, or a token for each
            2 3 3/S../X . D .  | 6 | more cells follow the last row
            3 3 3/S../X.D      | 7 | after 2 of the maze's 3 rows
            2 3 3/.../X.D      | 4 | no start
            2 3 3/SD./X.D      | 6 | second door
            2 3 3/S?./X.D      | 5 | is no cell
            2 3 -3/S../X.D     | 4 | T is negative
            2 3/S../X.D        | 4 | the maze has no T
            0 3 3              | 4 | at least one row
            99999999999999999999 3 3/S../X.D | 4 | limit of 4096
            """)
    void aFaultNamesItsLineCaseAndCauseAndKeepGoingSkipsJustThatCase(String faulty, long line, String cause) {
        String file = SOUND + faulty.replace('/', '\n') + "\n" + SOUND;
        Reading stopped = Reading.of(file);

        assertThat(stopped.cases()).containsExactly(SOUND);
        assertThat(stopped.faults())
                .singleElement()
                .extracting(fault -> fault.message("f"))
                .asString()
                .startsWith("f:" + line + ": ")
                .contains(cause)
                .endsWith("(case 2)");
        assertThat(Reading.of(file, KEEP_GOING))
                .isEqualTo(new Reading(List.of(SOUND, Reading.SKIPPED, SOUND), stopped.faults()));
    }

    @Test
    void keepGoingStopsWhereACaseMayHaveLostItsHeader() {
        Reading reading = Reading.of(SOUND + "2 3 3\nS?.\nX.D\nS..\nX.D\n" + SOUND, KEEP_GOING);

        assertThat(reading.cases()).containsExactly(SOUND, Reading.SKIPPED);
        assertThat(reading.faults().get(1).cause()).contains("cannot tell how many cases are lost");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2 2 2\nS.\n..\n", "2 2 2\r\nS?\r\n.D\r\n", "2,2,2,S. ..\n", "2 2 -1\nS.\n.D\n", "1 2 1\nS D D\n"
            })
    void aFaultyCaseIsSkippedWithoutWaitingForTheNext(String faulty) {
        CaseList cases = new CaseList();
        byte[] text = Arrays.copyOf(faulty.getBytes(UTF_8), faulty.length() + CaseReader.PADDING);

        new CaseReader(KEEP_GOING).read(text, 0, faulty.length(), Ending.UNKNOWN, Phase.OPENING, cases);

        assertThat(cases.size()).isOne();
        assertThat(cases.isSkipped(0)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2.0,2,2,S. .D",
                "2,2.0,2,S. ..",
                "two,2,2,S. .D",
                "first;S./.D",
                "a1 2.0 1 SD",
                "maze: [S.X, X.D]"
            })
    void aLineThatHoldsAMazeIsNeverATitle(String line) {
        assertThat(Reading.of("n,m,t,maze\n" + line + "\n" + SOUND).faultLines())
                .containsExactly(2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n,m,t,s,d", "Legend: S D X .", "SD card tests", "Mazes by J. S. Bach", "Set 1, 10 x 10"})
    void aTitleMayMentionCells(String line) {
        assertThat(Reading.of(line + "\n" + SOUND)).isEqualTo(new Reading(List.of(SOUND), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#..#", "# . . #", "S..D", "x"})
    void aLineThatCouldBeARowIsNeverSkipped(String line) {
        assertThat(Reading.of(line + "\n" + SOUND).faultLines()).containsExactly(1L);
        assertThat(Reading.of(SOUND + line + "\n" + SOUND).faultLines()).containsExactly(4L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "Shift_JIS", "windows-1251", "UTF-8"})
    void aTitleMayBeInAnyEncoding(String encoding) {
        byte[] file =
                ("\u041B\u0430\u0431\u0438\u0440\u0438\u043D\u0442 1\n" + SOUND).getBytes(Charset.forName(encoding));

        assertThat(Reading.of(file, Dialect.DEFAULT)).isEqualTo(new Reading(List.of(SOUND), List.of()));
    }

    @Test
    void aCountThatDisagreesIsReportedAfterAllTheCases() {
        Reading reading = Reading.of("3\n" + SOUND + SOUND);

        assertThat(reading.cases()).hasSize(2);
        assertThat(reading.faults()).containsExactly(new Fault(1, 0, "this line announces 3 cases, but there are 2"));
    }

    @Test
    void casesAfterTheTerminatorNeedConcatenated() {
        String file = SOUND + "0 0 0\n" + SOUND;

        assertThat(Reading.of(file).faults().get(0).message("f"))
                .startsWith("f:5: ")
                .contains("--concatenated");
        assertThat(Reading.of(file, new Dialect(false, true, false, false)).cases())
                .hasSize(2);
        assertThat(Reading.of(file, new Dialect(false, false, false, true)))
                .isEqualTo(new Reading(List.of(SOUND), List.of()));
    }

    @Test
    void textWithNoCaseIsAFault() {
        assertThat(Reading.of("Dear reader,\nthis is the wrong file.\n")
                        .faults()
                        .get(0)
                        .cause())
                .contains("no case");
    }

    @ParameterizedTest
    @CsvSource({"'', 7, a token", "'// ', 'a ', a comment", "'2 3', ' ', a gap"})
    void nothingEndlessIsHeldInMemory(String opening, String filler, String what) {
        Reading reading = Reading.of(SOUND + opening + filler.repeat(70_000));

        assertThat(reading.faults().get(0).cause()).contains(what, "limit of 65536 bytes");
    }

    @Test
    void readsTheLongestSideEvenStrictly() {
        String largest = Board.empty(4096, 300).text(2046);

        assertThat(Reading.of(largest + "0 0 0\n", new Dialect(true, false, false, false))
                        .cases())
                .containsExactly(largest);
    }

    @Test
    void aMessageHoldsNothingThatATerminalWouldObey() {
        assertThat(Reading.of(SOUND + "\033[2J\n").faults().get(0).cause())
                .contains("\\u001B")
                .doesNotContain("\033");
    }
}
