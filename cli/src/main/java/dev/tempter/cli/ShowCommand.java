package dev.tempter.cli;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.Verdict;
import dev.tempter.cli.show.Picture;
import dev.tempter.cli.show.SvgDrawing;
import dev.tempter.cli.show.TextDrawing;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.LimitChoices;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws cases. */
@Command(
        description = "Draw cases with their walks, or with the reason why they have none.",
        footer = {
            "%nExamples:",
            "  tempter show --case 2,5-7 cases.txt",
            "  tempter show --case 2 -o walk.svg cases.txt"
        })
final class ShowCommand implements Callable<Integer> {
    private static final int DEFAULT_CASES = 10;
    private static final int MAX_CASES = 1000;

    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);
    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})(?:-(\\d{1,18}))?");

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A case file. None, or -, is standard input.")
    String file = "-";

    @Option(
            names = "--case",
            paramLabel = "LIST",
            description = "The cases, counted from 1, as in 2,5-7; at most 1000. Default: the first ten.")
    private @Nullable String chosen;

    @Option(names = "--svg", description = "Draw as SVG; implied by an output name that ends in .svg.")
    boolean svg;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the picture here.")
    Output output = Output.STANDARD;

    @Mixin
    LimitChoices solving = new LimitChoices();

    @Mixin
    FormOptions form = new FormOptions();

    private final Streams streams;

    ShowCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        Source source = Source.of(file);
        Output.check(List.of(output), source.filesRead(streams));
        NavigableSet<Long> wanted = numbers(chosen == null ? "1-" + DEFAULT_CASES : chosen);
        Settings settings =
                solving.timeout == null ? solving.settings().withTimeout(DEFAULT_TIMEOUT) : solving.settings();
        Forms forms = form.forms(new Dialect(false, form.concatenated, false, false), true, false);
        List<Picture> pictures = new ArrayList<>();
        try (Pool pool = new Pool(solving.threads());
                InputStream stream = source.open(streams)) {
            Policy policy = new Policy(settings, new PoolWorkers(pool));
            CaseStream cases = CaseStream.of(stream, forms.recogniser(Output.mapsApartFrom(List.of(output), source)));
            while (cases.position().cases() <= wanted.last() && cases.advance()) {
                for (long number :
                        wanted.subSet(cases.firstCase(), cases.position().cases() + 1)) {
                    int index = (int) (number - cases.firstCase());
                    pictures.add(Picture.of(
                            number, cases.cases().maze(index), cases.cases().steps(index), policy));
                }
            }
            draw(pictures);
            explainEnd(source, cases, wanted.last());
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
        return pictures.stream().anyMatch(picture -> picture.verdict() == Verdict.UNKNOWN) ? Exit.UNKNOWN : Exit.OK;
    }

    private void explainEnd(Source source, CaseStream cases, long last) {
        long read = cases.position().cases();
        if (read < last && !cases.faults().isEmpty()) {
            throw Failure.at(cases.faults().get(0).message(source.name()));
        }
        if (read < last && chosen != null) {
            throw Failure.at(source.name() + ": there is no case " + last + "; the last is " + read);
        }
        if (chosen == null && read > last) {
            streams.err()
                    .println("tempter: these are the first " + DEFAULT_CASES + " cases; choose others with --case");
        }
    }

    private void draw(List<Picture> pictures) {
        boolean asSvg = svg || output.isNamed("svg");
        boolean colour = output.isStandard()
                && streams.isTerminal().test(1)
                && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        output.write(streams, asSvg ? SvgDrawing.of(pictures) : TextDrawing.of(pictures, colour));
    }

    private static NavigableSet<Long> numbers(String list) {
        NavigableSet<Long> numbers = new TreeSet<>();
        for (String item : list.split(",", -1)) {
            Matcher range = RANGE.matcher(item.strip());
            long first = range.matches() ? Long.parseLong(range.group(1)) : 0;
            long last = first > 0 && range.group(2) != null ? Long.parseLong(range.group(2)) : first;
            boolean sound = first >= 1 && last >= first;
            refuseIf(!sound, "--case takes numbers from 1 and ranges, as in 2,5-7; not '" + item + "'");
            refuseIf(last - first + numbers.size() >= MAX_CASES, "--case takes at most " + MAX_CASES + " cases");
            LongStream.rangeClosed(first, last).forEach(numbers::add);
        }
        return numbers;
    }
}
