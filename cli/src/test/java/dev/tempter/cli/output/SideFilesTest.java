package dev.tempter.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.common.Draft;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SideFilesTest {
    /** A closed channel fails to lock just as one on a file system without locks does. */
    @Test
    void aFileThatCannotBeLockedCountsAsFree(@TempDir Path folder) throws IOException {
        FileChannel refusing = Draft.create(folder.resolve("a.partial"), folder.resolve("a"));
        refusing.close();

        assertThat(SideFiles.isLockedByAnother(refusing)).isFalse();
    }
}
