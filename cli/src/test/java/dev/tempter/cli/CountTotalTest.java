package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CountTotalTest {
    private static final String OPEN_AND_CUT_OFF = "3 3 0 S.. ... ..D\n1 3 2 SXD\n";

    @Test
    void ignoresTAndPrintsZeroWhereThereIsNoWalk() {
        assertThat(piped(OPEN_AND_CUT_OFF + Samples.END, "count --total")).isEqualTo(Ran.ok("12\n0\n"));
    }

    @Test
    void recordsHoldItInTheFieldCount() {
        assertThat(piped(OPEN_AND_CUT_OFF, "count --total --format jsonl").out())
                .contains("\"YES\",\"count\":\"12\",", "\"NO\",\"count\":\"0\",");
        assertThat(piped(OPEN_AND_CUT_OFF, "count --total --format csv").out())
                .contains("verdict,count,", ",1,YES,12,", ",2,NO,0,");
    }

    @Test
    void excludesByLength() {
        piped(OPEN_AND_CUT_OFF, "count --total --by-length").ended(2, "", "exclude each other");
    }
}
