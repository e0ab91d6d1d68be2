package dev.tempter.cli;

import static dev.tempter.cli.Ran.tempter;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tempter.common.Draft;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code -o} does to a file that is already there, and to its neighbours, in each kind of command. */
@EnabledOnOs(OS.LINUX)
class AtomicOutputTest {
    static final String[] COMMANDS = {"solve -o % %", "show -o % %", "gen --count 1 -o %"};

    @TempDir
    Path folder;

    private Path cases;
    private Path result;

    @BeforeEach
    void writeFiles() throws IOException {
        cases = Files.writeString(folder.resolve("cases"), "2 2 2 S. .D 0 0 0");
        result = Files.writeString(folder.resolve("result"), "earlier");
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void theFileIsReplacedInOneStepAndKeepsItsPermissions(String command) throws IOException {
        Path oldContent = Files.createLink(folder.resolve("old"), result);
        Files.setPosixFilePermissions(result, fromString("r--rw----"));

        assertThat(tempter(command, result, cases)).isEqualTo(Ran.ok(""));
        assertThat(result).content().isNotEmpty().doesNotContain("earlier");
        assertThat(Files.getPosixFilePermissions(result)).isEqualTo(fromString("r--rw----"));
        assertThat(oldContent).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cases", "result", "old");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"chmod 600 result && setfacl -m u:12:rw", "chmod 640 result && setfacl -d -m u:12:rw . && true"})
    void anAclIsKeptAndNoneIsGained(String setUp) throws Exception {
        assumeTrue(succeeds(setUp));
        String before = acl();

        assertThat(tempter("solve -o % %", result, cases)).isEqualTo(Ran.ok(""));

        assertThat(result).hasContent("YES");
        assertThat(acl()).contains("user::rw-").isEqualTo(before);
    }

    @Test
    void whereNoAclCanBeCopiedTheGroupGetsNoMoreThanOthers() throws Exception {
        Files.setPosixFilePermissions(result, fromString("rw-rw-r--"));
        ProcessBuilder solve = Ran.process("solve -o % %", result, cases);
        solve.environment().put("PATH", folder.toString());

        assertThat(solve.start().waitFor()).isZero();
        assertThat(Files.getPosixFilePermissions(result)).isEqualTo(fromString("rw-r--r--"));
    }

    private String acl() throws IOException {
        return new String(
                new ProcessBuilder("getfacl", "-p", result.toString())
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    @Test
    void thePartialFileIsAsPrivateAsTheResult() throws IOException {
        Files.setPosixFilePermissions(result, fromString("r--------"));
        try (Draft draft = Output.of(result).open(Streams.standard())) {
            draft.write('x');
            assertThat(Files.getPosixFilePermissions(folder.resolve("result.partial")))
                    .isEqualTo(fromString("rw-------"));
        }
    }

    @Test
    void theOwnerAndGroupStayWhereTheUserMaySetThem() throws Exception {
        assumeTrue(succeeds("chown 12:34"));
        assertThat(tempter("solve -o % %", result, cases)).isEqualTo(Ran.ok(""));
        assertThat(Files.readAttributes(result, "unix:uid,gid"))
                .containsEntry("uid", 12)
                .containsEntry("gid", 34);
    }

    @ParameterizedTest
    @ValueSource(strings = {"result", "not-there-yet"})
    void aLinkStaysAndLeadsToTheResult(String name) throws IOException {
        Files.createSymbolicLink(folder.resolve("inner"), Path.of(name));
        Path link = Files.createSymbolicLink(folder.resolve("outer"), Path.of("inner"));

        assertThat(tempter("solve -o % %", link, cases)).isEqualTo(Ran.ok(""));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve(name)).hasContent("YES");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        tempter("solve -o % %", link, cases).ended(2, "", "its links form a loop");
    }

    @Test
    void aFileThatCannotBeReplacedIsRefusedBeforeTheWork() throws Exception {
        assumeTrue(succeeds("chattr +i"));
        try {
            tempter("solve -o % %", result, cases).ended(2, "", "it cannot be replaced");
            tempter("gen --count 1 -o %", result).ended(2, "", "it cannot be replaced");
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cases", "result");
        } finally {
            assertThat(succeeds("chattr -i")).isTrue();
        }
    }

    @Test
    void soIsAFileThatIsMountedByItself() throws Exception {
        assumeTrue(succeeds("unshare -m mount --bind cases"));
        ProcessBuilder solve = Ran.process("solve -o result cases").directory(folder.toFile());
        solve.command()
                .addAll(0, List.of("unshare", "-m", "sh", "-c", "mount --bind result result && exec \"$@\"", "sh"));
        Process process = solve.start();
        assertThat(process.getErrorStream()).asString(UTF_8).contains("it is a mount point");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void aDeviceIsWrittenThroughALink(String command) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("full"), Path.of("/dev/full"));
        tempter(command, link, cases).ended(4, "", "cannot write");
        assertThat(link).isSymbolicLink();
        Files.delete(link);
    }

    @ParameterizedTest
    @CsvSource({"/dev/stdout, 1", "/dev/stderr, 2", "/dev/fd/7, 7", "/proc/self/fd/7, 7"})
    void aDescriptorIsWrittenWhereItStands(String name, int number) throws Exception {

        Path link = Files.createSymbolicLink(folder.resolve("out"), Path.of(name));
        String script = "exec N>result; echo before >&N; \"$@\"; echo after >&N".replace("N", "" + number);
        ProcessBuilder solve = Ran.process("solve -o out cases").directory(folder.toFile());
        solve.command().addAll(0, List.of("sh", "-c", script, "sh"));

        assertThat(solve.start().waitFor()).isZero();
        assertThat(result).hasContent("before\nYES\nafter\n");
        Files.delete(link);
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void otherPeoplesFilesBesideTheResultAreLeftAlone(String command) throws IOException {
        List<String> theirs = List.of("result.checkpoint", "result.partial-2", "result.checkpoint-3.new", "other");
        for (String name : theirs) {
            Files.writeString(folder.resolve(name), "precious");
        }
        Files.createSymbolicLink(folder.resolve("result.partial"), Path.of("other"));

        assertThat(tempter(command, result, cases)).isEqualTo(Ran.ok(""));

        assertThat(theirs).allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("precious"));
        assertThat(result).content().doesNotContain("earlier");
        assertThat(folder.toFile().list()).hasSize(7);
    }

    @Test
    void sideFilesAreAsPrivateAsTheResult() throws IOException {
        Files.setPosixFilePermissions(result, fromString("rw-------"));
        Files.writeString(cases, Samples.HARD + Samples.FAULTY);

        tempter("solve --max-nodes 9 --undecided /dev/null " + Samples.BARE + " -o % %", result, cases);

        for (String name : List.of("result.partial", "result.checkpoint", "result.partial-undecided")) {
            assertThat(Files.getPosixFilePermissions(folder.resolve(name))).isEqualTo(fromString("rw-------"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "// nothing\n"})
    void aSourceThatSentNothingReplacesNoResult(String nothing) {
        String cause = nothing.isBlank() ? "the input is empty" : "no case";
        Ran.piped(nothing, "solve -o %", result).ended(2, "", cause);
        Ran.piped(nothing, "longest --legend open=0 -o %", result).ended(2, "", cause);

        assertThat(result).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cases", "result");
    }

    @ParameterizedTest
    @CsvSource({"jsonl, -o, 2", "csv, -o, 2", "jsonl, --undecided, 0", "csv, --undecided, 0"})
    void blankRecordsEraseNothing(String form, String option, int status) {
        for (String blank : List.of("", "\n", " \r\n\r\n")) {
            Ran ran = Ran.piped(blank, "solve --input-format " + form + " " + option + " %", result);

            assertThat(ran.status()).isEqualTo(status);
            assertThat(result).hasContent("earlier");
        }
    }

    @Test
    void anUnfinishedRunKeepsTheEarlierUndecidedCasesAndItsOwn() {
        Ran.piped(Samples.HARD + Samples.FAULTY, "solve --max-nodes 9 --undecided % " + Samples.BARE, result)
                .ended(2, "UNKNOWN\n", "cases are in " + result + ".partial");

        assertThat(result).hasContent("earlier");
        assertThat(folder.resolve("result.partial")).hasContent(Samples.HARD);
    }

    @ParameterizedTest
    @CsvSource({"solve % --undecided %, 0 0 0", "solve % --trace %, traceEvents", "show % -o %, YES"})
    void everyOutputIsCompressedByItsName(String command, String content) throws IOException {
        for (String name : List.of("a.gz", "a.zst")) {
            assertThat(tempter(command, cases, folder.resolve(name)).status()).isZero();
            assertThat(Samples.read(folder.resolve(name))).contains(content);
        }
    }

    @Test
    void aDashIsStandardOutput() {
        assertThat(tempter("solve % --undecided - -o %", cases, result)).isEqualTo(Ran.ok("0 0 0\n"));
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void aNameThatEndsInASlashIsNoFile(String command) {
        tempter(command, folder + "/new/", cases).ended(2, "", "names a folder");

        assertThat(folder.resolve("new")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csv       | ''            | file,case,
            A.CSV.gz    | ''            | file,case,
            a.jsonl.zst | ''            | {"file":
            a.csv.txt   | ''            | YES
            a.jsonl     | --format text | YES
            """)
    void aResultsNameGivesItsFormatUnlessAnOptionDoes(String name, String option, String beginning) throws IOException {
        assertThat(tempter("solve " + option + " -o % %", folder.resolve(name), cases))
                .isEqualTo(Ran.ok(""));
        assertThat(Samples.read(folder.resolve(name))).startsWith(beginning);
    }

    /** Runs a command on the result. These need privileges, and a file system that supports them. */
    private boolean succeeds(String command) throws IOException, InterruptedException {
        return new ProcessBuilder("sh", "-c", command + " result")
                        .directory(folder.toFile())
                        .start()
                        .waitFor()
                == 0;
    }
}
