package dev.tempter.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NameLockTest {
    @TempDir
    Path folder;

    @Test
    void aNameHasOneHolderAtATimeAndNothingIsLeftOfIt() throws IOException {
        try (NameLock first = NameLock.take(folder.resolve("a"))) {
            assertThat(first.path()).exists();
            assertThatThrownBy(() -> NameLock.take(folder.resolve("a"))).hasMessageContaining("another run is writing");
            NameLock.take(folder.resolve("b")).close();
        }
        NameLock.take(folder.resolve("a")).close();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theFileOfAKilledRunIsInNobodysWay() throws IOException {
        Files.createFile(folder.resolve(".a.tempter-lock"));

        NameLock.take(folder.resolve("a")).close();

        assertThat(folder).isEmptyDirectory();
    }

    /** A closed channel fails to lock just as one on a file system without locks does. */
    @Test
    void aFileThatCannotBeLockedCountsAsFree() throws IOException {
        FileChannel refusing = FileChannel.open(Files.createFile(folder.resolve("a")));
        refusing.close();

        assertThat(NameLock.isHeld(refusing)).isFalse();
    }
}
