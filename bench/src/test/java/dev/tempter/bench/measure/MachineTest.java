package dev.tempter.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            put("sys/devices/system/cpu/cpu" + cpu + "/cpufreq/scaling_governor", "powersave");
            put("sys/devices/system/cpu/cpu" + cpu + "/cpufreq/scaling_cur_freq", 3_000_000 + cpu % 2 * 1_000_000);
            String cache = "sys/devices/system/cpu/cpu" + cpu + "/cache/index3/";
            put(cache + "level", 3);
            put(cache + "type", "Unified");
            put(cache + "size", "32768K");
            put(cache + "shared_cpu_list", cpu % 4 / 2);
        }
        put("sys/class/hwmon/hwmon0/name", "nvme");
        put("sys/class/hwmon/hwmon0/temp1_input", 99_000);
        put("sys/class/hwmon/hwmon1/name", "k10temp");
        put("sys/class/hwmon/hwmon1/temp1_input", 71_500);
        put("sys/class/hwmon/hwmon1/temp1_crit", 105_000);

        assertThat(new Sensors(root).megahertz()).isEqualTo(3500);
        assertThat(new Sensors(root).celsius()).isEqualTo(71.5);
        assertThat(Machine.describe(root))
                .containsAllEntriesOf(Map.of("governor", "powersave", "caches", "2 x L3 Unified 32768K"));
        assertThat(Machine.describe(root))
                .containsAllEntriesOf(
                        Map.of("cpu", "Example 9000", "sockets", "2", "cores", "4", "smt", "on", "cpuQuota", "2.50"));
    }

    @ParameterizedTest
    @CsvSource({
        "0::/slurm/job/step, '', cpu.max, max 100000, 150000 100000",
        "'3:cpu,cpuacct:/slurm/job/step', cpu/, cpu.cfs_quota_us, -1, 150000"
    })
    void theTightestQuotaAboveTheProcessCounts(
            String membership, String controller, String file, String none, String quota) throws IOException {
        put("proc/self/cgroup", "4:memory:/other\n" + membership);
        for (String group : List.of("", "slurm/", "slurm/job/", "slurm/job/step/")) {
            put("sys/fs/cgroup/" + controller + group + file, group.equals("slurm/job/") ? quota : none);
            put("sys/fs/cgroup/" + controller + group + "cpu.cfs_period_us", 100_000);
        }

        assertThat(Machine.describe(root)).containsEntry("cpuQuota", "1.50");
    }

    @Test
    void idleTimeIsNoLoadButStolenTimeIs() throws IOException {
        assertThat(Load.busySeconds(root)).isNaN();
        put("proc/stat", "cpu  100 10 20 9000 900 30 40 50 7 0\ncpu0 1 1 1 1 1 1 1 1 1 1");

        assertThat(Load.busySeconds(root)).isEqualTo(2.5);
    }

    @Test
    void guessesNothingWhereTheFilesAreAbsent() {
        assertThat(Machine.describe(root))
                .containsAllEntriesOf(Map.of("cores", "unknown", "cpuQuota", "unknown", "caches", "unknown"));
        assertThat(new Sensors(root).megahertz()).isNull();
        assertThat(new Sensors(root).celsius()).isNull();
    }
}
