package dev.tempter.bench.measure;

import dev.tempter.bench.io.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Describes the machine and the JVM. What only Linux tells is {@code unknown} elsewhere. */
public final class Machine {
    private static final String UNKNOWN = "unknown";

    private Machine() {}

    public static Map<String, String> describe() {
        return describe(Path.of("/"));
    }

    static Map<String, String> describe(Path root) {
        Map<String, String> facts = new TreeMap<>();
        facts.put(
                "cpu",
                read(root, "proc/cpuinfo")
                        .lines()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                        .orElse(System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", UNKNOWN)));
        addTopology(root, facts);
        facts.put("cpuQuota", quota(root));
        facts.put("processors", Integer.toString(Runtime.getRuntime().availableProcessors()));
        facts.put("os", properties("os.name", "os.version", "os.arch"));
        facts.put("jvm", properties("java.vm.vendor", "java.vm.name", "java.runtime.version"));
        facts.put("jvmFlags", String.join(" ", Jvm.flags()));
        facts.put("maxHeapMiB", Long.toString(Runtime.getRuntime().maxMemory() >> 20));
        return facts;
    }

    private static void addTopology(Path root, Map<String, String> facts) {
        Set<String> sockets = new HashSet<>();
        Set<String> cores = new HashSet<>();
        int online = 0;
        for (int cpu = 0; Files.isDirectory(root.resolve("sys/devices/system/cpu/cpu" + cpu)); cpu++) {
            String topology = "sys/devices/system/cpu/cpu" + cpu + "/topology/";
            String siblings = read(root, topology + "thread_siblings_list");
            if (!siblings.isEmpty()) {
                online++;
                cores.add(siblings);
                sockets.add(read(root, topology + "physical_package_id"));
            }
        }
        facts.put("sockets", online == 0 ? UNKNOWN : Integer.toString(sockets.size()));
        facts.put("cores", online == 0 ? UNKNOWN : Integer.toString(cores.size()));
        facts.put("smt", online == 0 ? UNKNOWN : online > cores.size() ? "on" : "off");
    }

    /** The processors' worth of time that the control group allows, in either version of its files. */
    private static String quota(Path root) {
        String limit = read(root, "sys/fs/cgroup/cpu.max");
        if (limit.isEmpty()) {
            limit = read(root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us") + " "
                    + read(root, "sys/fs/cgroup/cpu/cpu.cfs_period_us");
        }
        Matcher share = Pattern.compile("(\\d+) (\\d+)").matcher(limit);
        if (share.matches()) {
            return Figures.ratio(Double.parseDouble(share.group(1)) / Double.parseDouble(share.group(2)));
        }
        return limit.isBlank() ? UNKNOWN : "none";
    }

    private static String properties(String... names) {
        return Arrays.stream(names).map(System::getProperty).collect(Collectors.joining(" "));
    }

    private static String read(Path root, String file) {
        try {
            return Files.readString(root.resolve(file)).strip();
        } catch (IOException absent) {
            return "";
        }
    }
}
