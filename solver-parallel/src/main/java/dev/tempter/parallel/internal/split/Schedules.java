package dev.tempter.parallel.internal.split;

import java.util.List;
import java.util.Locale;

/** The register of schedules. A line here puts one in {@code --schedule}, in {@code bench scale} and in the tests. */
public final class Schedules {
    public static final Schedule DEFAULT = new StealSchedule();

    private static final List<Schedule> ALL = List.of(DEFAULT, new StaticSchedule());

    private Schedules() {}

    public static List<String> names() {
        return ALL.stream().map(Schedule::name).toList();
    }

    /** Throws {@link IllegalArgumentException} if there is none of that name. */
    public static Schedule named(String name) {
        int position = names().indexOf(name.toLowerCase(Locale.ROOT));
        if (position < 0) {
            throw new IllegalArgumentException(
                    "no schedule is called '" + name + "'; choose from " + String.join(", ", names()));
        }
        return ALL.get(position);
    }
}
