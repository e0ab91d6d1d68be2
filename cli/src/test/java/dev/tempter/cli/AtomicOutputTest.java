package dev.tempter.cli;

import static dev.tempter.cli.Ran.tempter;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tempter.frontend.AtomicFile;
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
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code -o} does to a file that is already there, in each command that has its own way to {@link AtomicFile}. */
@EnabledOnOs(OS.LINUX)
class AtomicOutputTest {
    static final String[] COMMANDS = {"solve -o % %", "show -o % %", "gen --count 1 -o %"};

    @TempDir
    Path folder;

    private Path cases;
    private Path result;

    @BeforeEach
    void writeFiles() throws IOException {
        cases = Files.writeString(folder.resolve("cases"), "2 2 2 S. .D");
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

    @Test
    void thePartialFileIsAsPrivateAsTheResult() throws IOException {
        Files.setPosixFilePermissions(result, fromString("r--------"));
        AtomicFile.write(
                result,
                stream -> assertThat(Files.getPosixFilePermissions(AtomicFile.partialOf(result)))
                        .isEqualTo(fromString("rw-------")));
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
            assertThatThrownBy(() -> AtomicFile.write(result, stream -> stream.write('1')))
                    .hasMessageContaining("it cannot be replaced");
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

    @Test
    void aDescriptorIsAppendedToEvenIfItIsAFile() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("out"), Path.of("/dev/stdout"));
        Process process = Ran.process("solve -o % %", link, cases)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(result.toFile()))
                .start();
        assertThat(process.waitFor()).isZero();
        assertThat(result).hasContent("earlierYES");
        Files.delete(link);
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
