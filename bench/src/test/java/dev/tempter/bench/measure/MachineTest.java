package dev.tempter.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
    @TempDir
    Path root;

    private void put(String file, Object text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text + "\n");
    }

    @Test
    void readsTwoSocketsWithSmtUnderAQuota() throws IOException {
        put("proc/cpuinfo", "processor\t: 0\nmodel name\t: Example 9000");
        put("sys/fs/cgroup/cpu.max", "250000 100000");
        for (int cpu = 0; cpu < 8; cpu++) {
            put("sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list", cpu % 4 + "," + (cpu % 4 + 4));
            put("sys/devices/system/cpu/cpu" + cpu + "/topology/physical_package_id", cpu % 4 / 2);
        }
        assertThat(Machine.describe(root))
                .containsAllEntriesOf(
                        Map.of("cpu", "Example 9000", "sockets", "2", "cores", "4", "smt", "on", "cpuQuota", "2.50"));
    }

    @Test
    void guessesNothingWhereTheFilesAreAbsent() {
        assertThat(Machine.describe(root)).containsAllEntriesOf(Map.of("cores", "unknown", "cpuQuota", "unknown"));
    }
}
