package dev.tempter.bench.measure;

import dev.tempter.bench.result.Figures;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The processors' clock speed and temperature, where Linux shows them. */
record Sensors(Path root) {
    /** The drivers and zones that measure a processor, and not a disk or a battery. */
    private static final Pattern OF_PROCESSOR = Pattern.compile("coretemp|k10temp|zenpower|x86_pkg_temp|(cpu|soc).*");

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** The mean over the processors. */
    @Nullable
    Double megahertz() {
        Stream<String> kilohertz = Machine.processors(root).map(cpu -> Machine.read(cpu, "cpufreq/scaling_cur_freq"));
        OptionalDouble scaled = numbers(kilohertz).map(speed -> speed / 1000).average();
        OptionalDouble stated = numbers(Machine.cpuInfo(root, "cpu MHz")).average();
        return Figures.orNull(scaled.orElse(stated.orElse(Double.NaN)));
    }

    /** The highest of any sensor. */
    @Nullable
    Double celsius() {
        Stream<Path> devices = Stream.concat(
                Machine.list(root.resolve("sys/class/hwmon"), "hwmon\\d+"),
                Machine.list(root.resolve("sys/class/thermal"), "thermal_zone\\d+"));
        Stream<String> millidegrees = devices.filter(Sensors::measuresProcessor)
                .flatMap(device -> Machine.list(device, "temp(\\d+_input)?"))
                .map(sensor -> Machine.read(sensor, ""));
        return Figures.orNull(numbers(millidegrees).max().orElse(Double.NaN) / 1000);
    }

    private static boolean measuresProcessor(Path device) {
        return OF_PROCESSOR
                .matcher(Machine.read(device, "name") + Machine.read(device, "type"))
                .matches();
    }

    private static DoubleStream numbers(Stream<String> texts) {
        return texts.filter(NUMBER.asMatchPredicate()).mapToDouble(Double::parseDouble);
    }
}
