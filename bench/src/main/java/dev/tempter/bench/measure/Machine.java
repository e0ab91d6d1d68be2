package dev.tempter.bench.measure;

import dev.tempter.bench.io.Figures;
import java.io.File;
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
import java.util.stream.Stream;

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
        facts.put("governor", governors(root));
        facts.put("caches", caches(root));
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
        for (Path cpu : processors(root).toList()) {
            String siblings = read(cpu, "topology/thread_siblings_list");
            if (!siblings.isEmpty()) {
                online++;
                cores.add(siblings);
                sockets.add(read(cpu, "topology/physical_package_id"));
            }
        }
        facts.put("sockets", online == 0 ? UNKNOWN : Integer.toString(sockets.size()));
        facts.put("cores", online == 0 ? UNKNOWN : Integer.toString(cores.size()));
        facts.put("smt", online == 0 ? UNKNOWN : online > cores.size() ? "on" : "off");
    }

    private static String governors(Path root) {
        return orUnknown(processors(root)
                .map(cpu -> read(cpu, "cpufreq/scaling_governor"))
                .filter(governor -> !governor.isEmpty())
                .distinct()
                .sorted()
                .collect(Collectors.joining(", ")));
    }

    /** Such as {@code 8 x L1 Data 48K, 1 x L3 Unified 32768K}. A cache counts once, however many processors share it. */
    private static String caches(Path root) {
        Map<String, Set<String>> sharers = new TreeMap<>();
        processors(root)
                .flatMap(cpu -> list(cpu.resolve("cache"), "index\\d+"))
                .forEach(cache -> sharers.computeIfAbsent(
                                "L" + read(cache, "level") + " " + read(cache, "type") + " " + read(cache, "size"),
                                kind -> new HashSet<>())
                        .add(read(cache, "shared_cpu_list")));
        return orUnknown(sharers.entrySet().stream()
                .map(kind -> kind.getValue().size() + " x " + kind.getKey())
                .collect(Collectors.joining(", ")));
    }

    private static String orUnknown(String fact) {
        return fact.isEmpty() ? UNKNOWN : fact;
    }

    static Stream<Path> processors(Path root) {
        return list(root.resolve("sys/devices/system/cpu"), "cpu\\d+");
    }

    /** The entries whose names match; none if the folder cannot be read. */
    static Stream<Path> list(Path folder, String namePattern) {
        File[] entries = folder.toFile().listFiles((parent, name) -> name.matches(namePattern));
        return entries == null ? Stream.empty() : Arrays.stream(entries).map(File::toPath);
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

    static String read(Path root, String file) {
        try {
            return Files.readString(root.resolve(file)).strip();
        } catch (IOException absent) {
            return "";
        }
    }
}
