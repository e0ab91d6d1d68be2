package dev.tempter.bench.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.result.Figures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewTest {
    private record Row(String series, int threads, double speed) {}

    private static final Column<Row> THREADS = Column.of("threads", Figures::whole, Row::threads);
    private static final Column<Row> SPEED = Column.of("speed", Figures::ratio, Row::speed);

    private static View<Row> view(Row... rows) {
        return new View<>("Speeds", List.of(rows))
                .add(Column.words(Column.STUDY, row -> "desk"), Column.words("series", Row::series), THREADS, SPEED)
                .chart(Chart.Kind.LINES, "Speed", Row::series, THREADS, SPEED);
    }

    @Test
    void textAndCsvGiveTheSameRows() {
        View<Row> view = view(new Row("a, b", 1, 1.125), new Row("=c", 16, Double.NaN));

        assertThat(view.text()).isEqualTo("""
                Speeds
                  series  threads  speed
                  a, b          1   1.13
                  =c           16      -

                """);
        assertThat(view.csv()).isEqualTo("""
                version,study,series,threads,speed,bounds
                1,desk,"a, b",1,1.125,
                1,desk,'=c,16,,
                """);
    }

    @Test
    void linesThroughOnePlaceBecomeBarsOrAreLeftOut() {
        assertThat(view(new Row("a", 1, 1), new Row("a", 2, 2)).charts)
                .extracting(Chart::kind)
                .containsExactly(Chart.Kind.LINES);
        assertThat(view(new Row("a", 1, 1), new Row("b", 1, 2)).charts)
                .singleElement()
                .satisfies(chart -> {
                    assertThat(chart.kind()).isEqualTo(Chart.Kind.BARS);
                    assertThat(chart.places()).containsExactly("a", "b");
                });
        assertThat(view(new Row("a", 1, 1), new Row(Chart.IDEAL, 1, 1)).charts).isEmpty();
    }

    @Test
    void whatWouldBeEmptyIsLeftOut() {
        Page page = new Page();
        page.add("Study", "study", List.of(view()));

        assertThat(view().text()).isEmpty();
        assertThat(page.files()).isEmpty();
        assertThat(view(new Row("a", 1, Double.NaN)).text()).contains("threads").doesNotContain("speed");
    }

    @Test
    void viewsOfOneTitleGetFilesOfTheirOwn() {
        Page page = new Page();
        page.add("Study", "study", List.of(view(new Row("a", 1, 1)), view(new Row("b", 1, 1))));

        assertThat(page.files()).containsOnlyKeys("study-speeds.csv", "study-speeds-2.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speed | 0    | 0    | 0, 1
            speed | 0.1  | 0.29 | 0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3
            speed | 1e6  | 2.3e6 | 0, 500 k, 1 M, 1.5 M, 2 M, 2.5 M
            time  | 2e-7 | 9e-4 | 100 ns, 1 us, 10 us, 100 us, 1 ms
            """)
    void anAxisCoversItsValuesWithRoundTicks(String unit, double least, double most, String labels) {
        Axis axis = Axis.suiting(unit, least, most, 10, 110);

        assertThat(axis.ticks().stream().map(axis.label()::apply)).containsExactly(labels.split(", "));
        assertThat(List.of(axis.at(least), axis.at(most))).isSorted().allMatch(pixel -> pixel >= 10 && pixel <= 110);
    }
}
