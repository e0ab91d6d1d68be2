package dev.tempter.parallel.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Board;
import dev.tempter.testing.CaseFiles;
import dev.tempter.testing.Enumerator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where chunks are cut, and where a run is taken up again, must never show. */
class ChunkBoundaryTest implements AutoCloseable {
    private static final Job JOB = Job.solve(Settings.DEFAULT);

    private final Pool pool = new Pool(5);

    @AfterEach
    @Override
    public void close() {
        pool.close();
    }

    @Test
    void everyChunkSizeGivesTheOraclesAnswersInOrder() throws IOException {
        Random random = new Random(1);
        List<String> cases = CaseFiles.easyCases(random, 20);
        byte[] file = CaseFiles.loose(random, cases).getBytes(UTF_8);

        sameAtEveryOffset(JOB, file, verdicts(cases) + "[] COMPLETE");
    }

    @Test
    void aCommentThatLooksLikeACaseIsNotCutInto() throws IOException {
        String file = """
                1 2 1
                SD
                // 1 2 1 SD 1 2 1 SD
                1 2 3
                SD
                # 1 2 1 SD
                1 3 2
                S?D
                """;

        sameAtEveryOffset(
                JOB,
                file.getBytes(UTF_8),
                "YES\nNO\n"
                        + List.of(
                                new Fault(
                                        8,
                                        3,
                                        "'?' is no cell; say what the symbols mean, as in --legend open=0,wall=1,start=2,door=3"))
                        + " FAULT");
    }

    @Property(seed = "2", tries = 25)
    void damagedFilesGiveTheSameLinesAndFaultsAtEveryChunkSize(@ForAll Random random) throws IOException {
        String parts = CaseFiles.loose(random, CaseFiles.easyCases(random, 4)) + CaseFiles.clean(random, 1);
        byte[] file = CaseFiles.damaged(random, parts).getBytes(UTF_8);
        Job job =
                JOB.withDialect(new Dialect(random.nextInt(6) == 0, random.nextBoolean(), random.nextBoolean(), false));

        sameAtEveryOffset(
                job,
                file,
                Transcript.of(pool, job, Input.ofBytes("f", file), ResumePoint.START)
                        .toString());
    }

    @Test
    void casesAndLinesAreNumberedAcrossManyChunks() throws IOException {
        List<String> cases = CaseFiles.easyCases(new Random(3), 5000);
        String sound = String.join("", cases);
        byte[] file = (sound + "1 2 1\nS?\n").getBytes(UTF_8);
        Job records = Transcript.inChunksOf(
                1000, Transcript.job(Settings.DEFAULT, new Style(Question.SOLVE, Style.Syntax.CSV, false, false)));

        for (Input input : inputs(file)) {
            Transcript run = Transcript.of(pool, records, input, ResumePoint.START);

            List<String> verdicts = verdicts(cases).lines().toList();
            assertThat(run.lines.toString().lines())
                    .zipSatisfy(
                            IntStream.range(0, 5000).boxed().toList(),
                            (line, index) ->
                                    assertThat(line).startsWith("f," + (index + 1) + "," + verdicts.get(index)));
            assertThat(run.faults)
                    .extracting(Fault::line, Fault::caseNumber)
                    .containsExactly(tuple(sound.lines().count() + 2, 5001L));
        }
    }

    @Test
    void aRunCanBeTakenUpAtAnyMarkAndAnyCaseAfterIt() throws IOException {
        List<String> cases = CaseFiles.easyCases(new Random(4), 12);
        byte[] file = ("A title\n13\n" + String.join("", cases) + "0 0 0\n").getBytes(UTF_8);
        Transcript whole =
                Transcript.of(pool, Transcript.inChunksOf(40, JOB), Input.ofBytes("f", file), ResumePoint.START);

        for (ResumePoint resumePoint : whole.marks.subList(0, whole.marks.size() - 1)) {
            for (int answered = (int) resumePoint.answered(); answered <= cases.size(); answered++) {
                for (Input input : inputs(file)) {
                    Transcript rest = Transcript.of(
                            pool,
                            Transcript.inChunksOf(25, JOB),
                            input,
                            new ResumePoint(resumePoint.position(), answered));

                    assertThat(rest.lines).hasToString(verdicts(cases.subList(answered, cases.size())));
                    assertThat(rest.faults).as("the wrong count").hasSize(1).isEqualTo(whole.faults);
                }
            }
        }
    }

    @Test
    void zstdFramesMayEndAnywhereAndDamageCostsNoEarlierFrame(@TempDir Path folder) throws IOException {
        Random random = new Random(5);
        List<String> cases = CaseFiles.easyCases(random, 400);
        byte[] text = String.join("", cases).getBytes(UTF_8);
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        for (int from = 0, to; from < text.length; from = to) {
            to = Math.min(text.length, from + random.nextInt(700));
            frames.writeBytes(new byte[] {0x50, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 7});
            frames.writeBytes(Compression.ZSTD.compress(Arrays.copyOfRange(text, from, to), to - from));
        }
        byte[] sound = frames.toByteArray();
        Input input = Input.ofFile("f", Files.write(folder.resolve("f"), sound));
        Transcript whole = Transcript.of(pool, Transcript.inChunksOf(100, JOB), input, ResumePoint.START);
        assertThat(whole).hasToString(verdicts(cases) + "[] COMPLETE");

        ResumePoint middle = whole.marks.get(whole.marks.size() / 2);
        assertThat(Transcript.of(pool, Transcript.inChunksOf(100, JOB), input, middle).lines)
                .hasToString(verdicts(cases.subList((int) middle.answered(), cases.size())));

        byte[] wrongChecksum = sound.clone();
        wrongChecksum[sound.length - 1] ^= 1;
        for (byte[] damaged : List.of(wrongChecksum, Arrays.copyOf(sound, sound.length - 5))) {
            Files.write(folder.resolve("f"), damaged);
            Transcript run = new Transcript();
            assertThatThrownBy(() -> new Pipeline(pool, JOB).run(input, ResumePoint.START, run))
                    .isInstanceOf(CorruptInputException.class);
            assertThat(verdicts(cases)).startsWith(run.lines);
            assertThat(run.lines.toString().lines()).hasSizeGreaterThan(350);
        }
    }

    @Test
    void aCaseOfManyChunksIsReadFromAStream() throws IOException {
        byte[] file = ("1 2 1 SD\n" + Board.empty(700, 700).text(1398) + "1 2 3 SD\n").getBytes(UTF_8);

        assertThat(Transcript.of(
                        pool, Transcript.inChunksOf(4096, JOB), inputs(file).get(1), ResumePoint.START))
                .hasToString("YES\nYES\nNO\n[] COMPLETE");
    }

    private void sameAtEveryOffset(Job job, byte[] file, String expected) throws IOException {
        for (int size = 1; size <= file.length; size++) {
            for (Input input : inputs(file)) {
                assertThat(Transcript.of(pool, Transcript.inChunksOf(size, job), input, ResumePoint.START)
                                .toString())
                        .as("chunks of %d, %s, in%n%s", size, job.dialect(), new String(file, UTF_8))
                        .isEqualTo(expected);
            }
        }
    }

    /** To be read at random, and in sequence. */
    private static List<Input> inputs(byte[] file) {
        return List.of(
                Input.ofBytes("f", file),
                new Input(
                        "f",
                        () -> Input.ofSteadyStream("f", new ByteArrayInputStream(file))
                                .opener()
                                .open()));
    }

    private static String verdicts(List<String> cases) {
        StringBuilder lines = new StringBuilder();
        for (String text : cases) {
            String[] headerAndRows = text.split("\n", 2);
            int steps = Integer.parseInt(headerAndRows[0].split(" ")[2]);
            lines.append(Enumerator.counts(Board.of(headerAndRows[1])).containsKey(steps) ? "YES\n" : "NO\n");
        }
        return lines.toString();
    }
}
