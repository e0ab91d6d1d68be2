package dev.tempter.bench.measure;

import com.google.gson.Gson;
import dev.tempter.bench.result.Figures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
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

    /** Writes the facts as JSON to the file that is named, for another JVM that asks about this one. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), new Gson().toJson(describe(Path.of("/"))));
    }

    static Map<String, String> describe(Path root) {
        Map<String, String> facts = new TreeMap<>();
        String named = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", UNKNOWN);
        facts.put("cpu", cpuInfo(root, "model name").findFirst().orElse(named));
        addTopology(root, facts);
        facts.put("governor", governors(root));
        facts.put("caches", caches(root));
        facts.put("cpuQuota", quota(root));
        facts.put("processors", Integer.toString(Runtime.getRuntime().availableProcessors()));
        facts.put("os", properties("os.name", "os.version", "os.arch"));
        facts.put("jvm", properties("java.vm.vendor", "java.vm.name", "java.runtime.version"));

        facts.put("maxHeapMiB", Long.toString(Runtime.getRuntime().maxMemory() >> 20));
        return facts;
    }

    /** One field of each processor. */
    static Stream<String> cpuInfo(Path root, String field) {
        Stream<String> lines = read(root, "proc/cpuinfo").lines().filter(line -> line.startsWith(field));
        return lines.map(line -> line.substring(line.indexOf(':') + 1).strip());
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
        return listed(processors(root)
                .map(cpu -> read(cpu, "cpufreq/scaling_governor"))
                .sorted());
    }

    /** Such as {@code 8 x L1 Data 48K, 1 x L3 Unified 32768K}. A cache counts once, however many processors share it. */
    private static String caches(Path root) {
        Map<String, Set<String>> sharers = new TreeMap<>();
        processors(root).flatMap(cpu -> list(cpu.resolve("cache"), "index\\d+")).forEach(cache -> {
            String kind = "L" + read(cache, "level") + " " + read(cache, "type") + " " + read(cache, "size");
            sharers.computeIfAbsent(kind, first -> new HashSet<>()).add(read(cache, "shared_cpu_list"));
        });
        return listed(sharers.entrySet().stream().map(kind -> kind.getValue().size() + " x " + kind.getKey()));
    }

    private static String listed(Stream<String> facts) {
        String list = facts.filter(fact -> !fact.isEmpty()).distinct().collect(Collectors.joining(", "));
        return list.isEmpty() ? UNKNOWN : list;
    }

    static Stream<Path> processors(Path root) {
        return list(root.resolve("sys/devices/system/cpu"), "cpu\\d+");
    }

    /** The entries whose names match; none if the folder cannot be read. */
    static Stream<Path> list(Path folder, String namePattern) {
        File[] entries = folder.toFile().listFiles((parent, name) -> name.matches(namePattern));
        return entries == null ? Stream.empty() : Arrays.stream(entries).map(File::toPath);
    }

    /** The processors' worth of time that this process's control group and those above it allow, in either version of their files. */
    private static String quota(Path root) {
        List<String> limits = new ArrayList<>();
        Path unified = root.resolve("sys/fs/cgroup");
        for (Path group : groups(root, unified, "")) {
            limits.add(read(group, "cpu.max"));
        }
        for (Path group : groups(root, unified.resolve("cpu"), "cpu")) {
            limits.add(read(group, "cpu.cfs_quota_us") + " " + read(group, "cpu.cfs_period_us"));
        }
        return limits.stream()
                .map(Pattern.compile("(\\d+) (\\d+)")::matcher)
                .filter(Matcher::matches)
                .map(share -> Double.parseDouble(share.group(1)) / Double.parseDouble(share.group(2)))
                .min(Double::compare)
                .map(Figures::ratio)
                .orElse(limits.stream().allMatch(String::isBlank) ? UNKNOWN : "none");
    }

    /** The folders from the top of a controller's hierarchy down to this process's group. */
    private static List<Path> groups(Path root, Path top, String controller) {
        List<Path> folders = new ArrayList<>(List.of(top));
        Pattern line = Pattern.compile("(?m)^\\d+:(?:[^:\\n]+,)?" + controller + "(?:,[^:\\n]+)?:(.*)");
        Matcher own = line.matcher(read(root, "proc/self/cgroup"));
        for (String name : (own.find() ? own.group(1) : "").split("/", -1)) {
            folders.add(folders.get(folders.size() - 1).resolve(name));
        }
        return folders;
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
