package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Quoting;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.CaseFiles;
import dev.tempter.testing.WrittenForm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mazes as people have them. In the tables, a slash stands for a line end. */
class FormsTest {
    private static final String NUMBERS = "--legend open=0,wall=-1,start=1,door=2";

    private static final List<String> CASES = CaseFiles.easyCases(new Random(1), 200);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            longest                                   | S../..D                      | 5
            longest                                   | Maze one/S../..D//two:/S./.D | 5 2
            longest                                   | S../..D/0 0 0                | 5
            longest                                   | sep=;/S;.;./.;.;D            | 5
            longest                                   | Maze, level 1/S../..D        | 5
            longest                                   | S . ./. . D                  | 5
            longest --legend open=space               | S,,D/,.,                     | 4
            longest --legend open=0,wall=1 --start 0,0 --door 0,1 | 1 2/00/0 0 0     | 1
            longest --path --input-format csv         | maze/"['S', '.', 'D']"       | 2_DD
            longest                                   | S;.;./.;.;D/;;/S;./.;D       | 5 2
            longest                                   | 2 3/S../..D/1 2/SD/0 0 0     | 5 1
            longest                                   | 2/1 2/SD/1 3/S.D             | 1 2
            longest                                   | ["S..", "..D"]               | 5
            longest                                   | [['S', '.'], ['.', 'D']]     | 2
            longest                                   | [["S.", ".D"], ["S..", "..D"]] | 2 5
            longest                                   | [["S.."], ["..D"]]           | 5
            longest                                   | ["S.."; "..D"]               | 5
            solve --steps 5                           | S../..D                      | YES
            solve --steps 5                           | 2 3 4/S../..D                | YES
            count --steps all                         | 3 3 0 S.. ... ..D 2 2 0 S. .D | 2 0
            longest --start 0,0 --door 0,1            | .../.X./...                  | 7
            solve --door 0,1                          | 2 2 3/S./.D                  | YES
            longest --legend open=space,start=A,door=B | A.  #/# # #/#  .B           | 6
            longest                                   | 1 2 1/SD//S../..D//1 3/S.D   | 1 5 2
            longest --start 0,0                       | 1 2 1/SD/#2/1 3 2 S.D 0 0 0 NO | 1 2
            longest --legend open=0,wall=1            | 1/1 2 1/SD/0 0 0/Thanks     | 1
            longest                                   | {"S..", "..D"}               | 5
            longest                                   | char[][] m = new char[][] {{'S', '.'},/{'.', 'D'}}; | 2
            longest                                   | vector<string> m{"S.", ".D"}; | 2
            longest                                   | Version 2/1 2 1/SD           | 1
            longest                                   | Legend: S D X ./S..D         | 3
            longest                                   | 2 2/['S', '.']/['.', 'D']    | 2
            longest --legend open=\u2B1C\uFE0F        | S\u2B1C\uFE0F\u2B1C/\u2B1C\u2B1C\uFE0FD | 5
            longest --input-format jsonl              | # one/{"maze":"SD"}/# end    | 1
            longest --input-format csv                | maze/"[S.., ..., ..D]"       | 8
            solve --input-format csv                  | steps,maze,"A/b"/1.000,SD,x  | YES
            solve --input-format jsonl                | {"steps":1.000,"w":NaN,"maze":"SD"} | YES
            longest --legend open=>,open=v            | S>/vD                        | 2
            longest --legend wall=.,open=#            | S#./.#D                      | 3
            longest --legend open=0,wall=1 --start 0,0 --door 1,2 | 001/100          | 3
            solve --legend open=0,wall=1 --start 0,0 --door 1,2 | 2 3 3/0 0 1/1 0 0  | YES
            """)
    void readsGrids(String command, String text, String answers) {
        assertThat(piped("\uFEFF" + text.replace("/", "\r\n"), command).apartFromNoteOnEnd())
                .isEqualTo(Ran.ok(answers.replace(' ', '\n').replace('_', ' ') + "\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[1,0,0],[0,-1,0],[0,0,2]]",
                "[/  [/    1,/    0,/    0/  ],/  [0, -1, 0],/  [0, 0, 2]/]",
                "[[ 1.  0.  0.]/ [ 0. -1.  0.]/ [ 0.  0.  2.]]",
                "grid = array([[ 1,  0,  0],/       [ 0, -1,  0],/       [ 0,  0,  2]], dtype=int8)",
                "[1, 0, 0]/[0, -1, 0]/[0, 0, 2]",
                "[[[1,0,0],[0,-1,0],[0,0,2]]]",
                "1;0;0/0;-1;0/0;0;2",
                "1.0\t0.0\t0.0/0.0\t-1.0\t0.0/0.0\t0.0\t2.0",
                "1 0 0/0 -1 0/0 0 2",
                "1E+00,0,0/0,-1.000000000000000000e+00,0/0,0,2",
                "```text/1 0 0/0 \u22121 0/0 0 2/```",
                "[1 0 0; 0 -1 0; 0 0 2]",
                "A = [1, 0, 0;/     0, -1, 0/     0, 0, 2;];",
                "[[1 0 0]; [0 -1 0]; [0 0 2]]",
                "[/ [1, 0, 0], # top/ [0, -1, 0],/ [0, 0, 2]  # end, at last/]",
                "3 3/1 0 0/0 -1 0/0 0 2"
            })
    void readsMatricesButNeverGuessesWhatNumbersMean(String matrix) {
        assertThat(piped(matrix.replace('/', '\n'), "count --steps 4 " + NUMBERS))
                .isEqualTo(Ran.ok("2\n"));
        piped(matrix.replace('/', '\n'), "longest").ended(2, "", "<stdin>:", "--legend");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            solve                      | S../..D                 | 1: the maze has no T; give it with --steps
            longest                    | S../.D                  | 2: row has 2 cells, the first has 3
            longest                    | S./.D/S./.D             | 3: the maze has a second start
            longest                    | ../.D                   | 1: the maze has no start; mark it, or give --start
            longest                    | 3 2/S./.D               | 3: the input ends after 2 of the maze's 3 rows
            longest                    | 0 0 0/0 1 0             | --legend
            longest                    | W W W/S . ./. . D       | 1: 'W' is no cell
            solve --strict --start 0,0 | S./.D                   | 1: the option --strict takes only the judge's layout
            longest                    | 0,0,0,1,S/0,1,0,0,D     | --legend
            longest --legend open=0,start=2,door=3 | about 0,0/2,3 | 1: 'about' is no cell
            longest --legend open=0,start=2,door=3 | ,0,0/2,3,0    | 1: a field is empty
            longest                    | 000/000/000/000         | --legend
            longest                    | 1 1 1/S 0 D/1 1 1       | --legend
            longest                    | S\tD/\t.\t.         | 2: a field is empty
            longest                    | S\u2B1C\uFE0FD        | 1: '\u2B1C\uFE0F' is no cell
            longest --keep-going       | S./.D/S./.D//SD         | this file stops here
            longest --keep-going       | S.//.D//SD              | this file stops here
            solve --input-format csv   | a,1,SD/id,steps,maze    | 1: a record stands above the heading
            solve --input-format csv   | id,steps,maze,a,2,S.D   | 1: a record has run into the heading
            solve --input-format csv   | steps;maze/1.000;SD     | 2: steps must be a whole number
            solve                      | [{"maze":"SD"}]         | put each record on a line of its own
            solve --keep-going --input-format jsonl | {/"maze":"SD"/} | put each record on a line of its own
            solve --keep-going --input-format csv | steps,maze/1,"SD/1,SD/1,"SD" | this file stops here
            longest --legend open=0 --start 0,0 --door 0,1 | 0,NaN,0/0,0,0/0,0,0 | 1: 'NaN' is no cell
            longest --legend open=0 --start 0,0 --door 0,1 | 0 null/0 0/0 0      | 1: 'null' is no cell
            longest                    | id,maze/a,SD            | --input-format csv
            solve --input-format jsonl | {"maze":"SD"},7         | more follows the JSON object
            longest --legend open=0    | [[0, 0, ..., 0]/ [0, 0, ..., 0]] | 1: the matrix was abridged with ...
            longest                    | ["S.", ".D"] ["SD"]     | 1: more follows the list on its line
            longest                    | maze: .X./S.D           | 1: 'maze:' is no cell
            longest                    | . . . top row/S . D     | 1: 'top' is no cell
            longest --input-format jsonl | Results | 1: the JSON is malformed
            longest --legend open=0 --start 0,0 --door 0,1 | maze: 0 0 0/0 0 0 | 1: 'maze:' is no cell
            longest --legend open=0    | int m[2][2] = {S, 0, 0, D}; | put braces round each row
            longest                    | 0010/0100               | --legend
            longest                    | [["S"], ["D"]           | a bracket is never closed
            longest                    | [[[["S", "D"]]]]        | limit of 3
            longest                    | [S . ./ . . D]          | 1: this list may be one row or a row on each line
            longest                    | [[S,,D],[.,,.]]         | 1: a cell is missing before a comma
            longest                    | ,S,D/,.,.               | 1: a field is empty
            longest                    | Sooo/oooD               | 1: 'o' is no cell
            longest --legend open=0 --start 0,0 --door 0,1 | 0,1,2/0,0,0/0,0,0   | a heading that numbers the columns
            longest --input-format jsonl | {"maze":["S.","",".D"]} | 1: a row of the maze is empty
            longest --legend floor=0   | SD                      | is not open=
            longest --legend open=0,wall=0 | SD                  | two meanings
            solve                      | {"steps":1,"maze":"SD"} | --input-format jsonl
            solve                      | id,steps,maze/a,1,SD    | --input-format csv
            solve --input-format csv   | id,steps/a,1            | no heading has a column called maze
            solve --input-format csv   | steps,maze/1,"SD        | 2: a quote is never closed
            solve --input-format csv   | steps,maze/1.5,SD       | 2: steps must be a whole number
            solve --input-format jsonl | {"maze":"SD","T":1}     | in a field called steps, or with --steps
            solve                      | 2 2 -2/S./.D            | 1: T is negative
            solve                      | 2 2 2.5/S./.D           | 1: expected the number T, found '2.5'
            solve --input-format jsonl | {"maze":"SD","Maze":1}  | maze stands twice
            """)
    void namesTheLineTheCauseAndTheOption(String command, String text, String message) {
        piped(text.replace('/', '\n'), command).ended(2, "", message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"300/300/598/", "300 300/598/", "1/300/300/598 ", "..: Title :../300 300 598/", "300,300/598/"})
    void aLooseHeaderIsStillTheJudgesAboveAMazeTooLongToLookAt(String header) {
        String maze = "S" + ".".repeat(299) + "/" + (".".repeat(300) + "/").repeat(298) + ".".repeat(299) + "D/";
        assertThat(piped((header + maze + Samples.END).replace('/', '\n'), "solve"))
                .isEqualTo(Ran.ok("YES\n"));
    }

    @Test
    void aFenceRoundRecordsIsSkipped() {
        assertThat(piped("```json\n{\"maze\":\"SD\"}\n```\n", "longest --input-format jsonl"))
                .isEqualTo(Ran.ok("1\n"));
        assertThat(piped("```\nid,maze\na,SD\n```\n", "longest --input-format csv"))
                .isEqualTo(Ran.ok("1\n"));
    }

    @Test
    void aCommentOfCMayStandBesideARow() {
        assertThat(piped("int m[2][2] = {\n/* 0 */ {1, 0}, // top\n/* 1 */ {0, 2} /* end */ };", "longest " + NUMBERS))
                .isEqualTo(Ran.ok("2\n"));
    }

    @Test
    void outerBarsAreAFrameWhateverTheLegend() {
        assertThat(piped("|S|.|.|\n|X|X|.|\n|D|.|.|\n", "lengths")).isEqualTo(Ran.ok("6\n"));
        assertThat(piped("|S| |.|\n|X|X| |\n|D|.|.|\n", "lengths --legend open=space"))
                .isEqualTo(Ran.ok("6\n"));
        assertThat(piped("|S .|\n|## |\n|D  |\n", "lengths --legend open=space"))
                .isEqualTo(Ran.ok("6\n"));
    }

    @Test
    void whatMayBeMisreadDrawsOneNoteForTheFile() throws IOException {
        write(folder.resolve("a.map"), "type octile\nheight 1\nwidth 3\nmap\n..T\n");
        Path scenario = write(folder.resolve("a.scen"), "version 1\n" + "0 a.map 3 1 1 0 2 0 1\n".repeat(50_000));
        Ran blocked = tempter("longest %", scenario);
        Ran indented = piped(" S#\n D#\n\n".repeat(2), "longest --legend open=space");
        Ran headed = piped("2 3 1\n0 0 0\n0 0 0\n", "longest --legend open=0,wall=1,start=2,door=3");

        blocked.ended(0, "-\n".repeat(50_000), "case 1 starts or ends on a blocked cell");
        indented.ended(0, "3\n3\n", "case 1 has a column that is blank in every row");
        headed.ended(0, "7\n", "fits both as a header and as a row");
        assertThat(List.of(blocked.err(), indented.err(), headed.err()))
                .allMatch(said -> said.lines().count() == 1);
    }

    @ParameterizedTest
    @EnumSource
    void tenTimesTheTextTakesTenTimesTheReading(WrittenForm form) throws IOException {
        List<String> mazes = WrittenForm.mazes(new Random(4), 1000);

        assertThat(bytesParsedForEach(form.write(mazes), form.forms(false)))
                .isLessThan(1.2 * bytesParsedForEach(form.write(mazes.subList(0, 100)), form.forms(false)))
                .isLessThan(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,maze,note/ | a,SD/   | 3
            maze/"        | ..../   | 12
            id,maze/a,"   | b,..../ | 12
            """)
    void norDoesAnOddTableTakeMore(String beginning, String row, int most) throws IOException {
        String table = (beginning + row.repeat(220_000)).replace('/', '\n');

        assertThat(bytesParsedForEach(table, WrittenForm.CSV.forms(false))).isLessThan(most);
    }

    /** How often the average byte is given to a parser or searched for a cut. */
    private static double bytesParsedForEach(String text, Forms forms) throws IOException {
        LongAdder bytes = new LongAdder();
        CaseSyntax.Recogniser counting = (head, length, ending, last) -> {
            CaseSyntax syntax = forms.recogniser(Forms.NO_MAPS).recognise(head, length, ending, last);
            return syntax == null ? null : new Counted(syntax, bytes);
        };
        try (Pool pool = new Pool(3)) {
            Input input = Input.ofBytes("file", text.getBytes(UTF_8)).recognisedBy(counting);
            new Pipeline(pool, inChunksOf(text.length() > 1 << 20 ? 1 << 15 : 1024))
                    .run(input, ResumePoint.START, lines -> {});
        }
        return bytes.doubleValue() / text.length();
    }

    private record Counted(CaseSyntax syntax, LongAdder bytes) implements CaseSyntax {
        @Override
        public Parser newParser() {
            Parser parser = syntax.newParser();
            return (text, from, to, ending, assumed, cases) -> {
                bytes.add(to - from);
                return parser.read(text, from, to, ending, assumed, cases);
            };
        }

        @Override
        public Phase usualPhase() {
            return syntax.usualPhase();
        }

        @Override
        public int firstCut(byte[] text, int from, int limit) {
            int cut = syntax.firstCut(text, from, limit);
            bytes.add((cut == Cuts.NONE ? limit : cut) - from);
            return cut;
        }
    }

    @Test
    void neitherARowTooManyNorAStrangeGridShiftsTheAnswers() {
        piped("1 3\n...\n...\n", "longest --start 0,0 --door 0,2").ended(2, "2\n", "<stdin>:3: more rows follow");
        piped("S..D\n\nSoooD\n\nS.D\n", "longest --keep-going").ended(2, "3\nERROR\n2\n", "<stdin>:3: 'o'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# ---", "[batch 7]", "...:: s ::..."})
    void proseThatResemblesARowLeavesAFileWithTheJudgesReader(String prose) {
        assertThat(piped(prose + "\n0 0 0\n", "solve")).isEqualTo(Ran.ok(""));
        piped(prose + "\n2 2 2\nS.\n.\n2 2 2\nS.\n.D\n0 0 0\n", "solve --keep-going")
                .ended(2, "ERROR\nYES\n", "<stdin>:4: ");
    }

    @Test
    void aFaultyGridCostsOnlyItsOwnLine() {
        piped("SD\n\nS?D\n\nS.D\n", "longest --keep-going").ended(2, "1\nERROR\n2\n", "<stdin>:3: ", "(case 2)");
    }

    @ParameterizedTest
    @EnumSource
    void eachFormGetsTheAnswersOfTheJudgesLayoutAtEveryChunkSize(WrittenForm form) throws IOException {
        List<String> mazes = WrittenForm.mazes(new Random(3), 8);
        String expected = piped(String.join("", mazes), "solve").out();
        try (Pool pool = new Pool(9)) {
            for (int size = 1; size < 200; size++) {
                byte[] text = form.write(mazes)
                        .replace("\n", List.of("\n", "\r\n", "\r").get(size % 3))
                        .getBytes(UTF_8);
                Input input = size % 2 == 0
                        ? Input.ofBytes("file", text)
                        : Input.ofStream("pipe", new ByteArrayInputStream(text));
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                new Pipeline(pool, inChunksOf(size))
                        .run(
                                input.recognisedBy(form.forms(false).recogniser(Forms.NO_MAPS)),
                                ResumePoint.START,
                                lines -> lines.writeTo(out));

                assertThat(out.toString(UTF_8)).as("chunks of %d", size).isEqualTo(expected);
            }
        }
    }

    @Test
    void aMatrixInSlabsIsRefused() {
        piped(" Columns 1 through 2\n\n 1 0\n 0 2\n\n Column 3\n\n 0\n 0\n", "longest --keep-going " + NUMBERS)
                .ended(2, "", ":1: ", "slabs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 3 5\nS..\n\u0085\n", "2\u00A02\u00A02\nS.\n.D\n"})
    void cellsAndSpacesInAnotherEncodingAreNamedAsThat(String text) throws IOException {
        tempter("solve %", Files.write(folder.resolve("cases"), text.getBytes(ISO_8859_1)))
                .ended(2, "", "iconv");
    }

    @ParameterizedTest
    @NullSource
    @EnumSource
    void eachFormCanBeVerifiedAndShown(Forms.@Nullable Records records) throws IOException {
        String option = records == null ? "" : "--input-format " + records;
        Path file = write(folder.resolve("cases"), inForm(records));
        String results =
                tempter("longest --path --format csv " + option + " %", file).out();

        assertThat(piped(results, "verify " + option + " % -", file).out())
                .contains(CASES.size() + "  cases", " 0  faults");
        assertThat(tempter("show --steps 5 --case 3 " + option + " %", file).out())
                .startsWith("case 3: ");
    }

    /** The cases without their headers: as records, or else as bare grids. */
    private static String inForm(Forms.@Nullable Records records) {
        StringBuilder text = new StringBuilder(records == Forms.Records.CSV ? "id,maze\n" : "");
        for (String one : CASES) {
            String rows = one.substring(one.indexOf('\n') + 1).strip();
            if (records == null) {
                text.append(rows + "\n\n");
            } else {
                text.append(
                        records == Forms.Records.CSV
                                ? "7,\"" + rows + "\"\n"
                                : "{\"maze\":" + Quoting.json(rows) + "}\n");
            }
        }
        return text.toString();
    }

    private static Job inChunksOf(int bytes) {
        return new Job(
                Settings.DEFAULT, Dialect.DEFAULT, Style.VERDICTS, Compression.NONE, false, bytes, Selection.ALL);
    }
}
