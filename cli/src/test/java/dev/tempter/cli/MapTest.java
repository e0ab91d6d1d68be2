package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTest {
    private static final String MAP = """
            type octile
            height 4
            width 3
            map
            .GS
            .@.
            .T.
            ...
            """;

    @Test
    void theOptionsCompleteAMap(@TempDir Path folder) throws IOException {
        Path map = write(folder.resolve("ring.map.gz"), MAP.replace("\n", "\r\n"));

        assertThat(tempter("solve --path --start 0,0 --door 0,2 --steps 8 %", map))
                .isEqualTo(Ran.ok("YES DDDRRUUU\n"));
        assertThat(tempter("lengths --start 0,0 --door 1,0 %", map)).isEqualTo(Ran.ok("1 9\n"));
        assertThat(piped("YES RR", "verify --start 0,0 --door 0,2 --steps 2 % -", map)
                        .out())
                .contains("1  proved");
        tempter("solve %", map).ended(2, "", "a map needs --start");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --start 0,0 --door 0,2             | --steps T
            longest --start 0,0 --door 0,2 --steps 2 | does not apply
            longest --start 0,0 --door 4,0           | outside the map
            longest --start 1,1 --door 0,0           | a blocked cell
            longest --start 0,0 --door 0,0           | the start too
            longest --start 0 --door 0,1             | ROW,COLUMN
            """)
    void refusesOptionsThatDoNotFitTheMap(String command, String cause) {
        piped(MAP, command).ended(2, "", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .T.      | .T          | 7: row has 2 cells
            .T.      | .?.         | 7: column 1 holds no terrain
            height 4 | height 5    | 8: the map has 4 rows
            width 3  | width 99999 | 3: a side must be
            height 4 | S.X.        | 2: expected a map's header
            """)
    void aFaultInAMapNamesItsLine(String sound, String faulty, String message) {
        piped(MAP.replace(sound, faulty), "longest --start 0,0 --door 0,2").ended(2, "", "<stdin>:" + message);
    }
}
