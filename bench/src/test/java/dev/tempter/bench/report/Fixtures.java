package dev.tempter.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.result.Results;
import dev.tempter.bench.view.Page;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Studies as the commands would compare and draw them, had they been saved as a.json, b.json and so on. */
final class Fixtures {
    private Fixtures() {}

    private static List<Entrant> entrants(Results... studies) {
        return IntStream.range(0, studies.length)
                .mapToObj(index -> new Entrant((char) ('a' + index) + ".json", studies[index]))
                .toList();
    }

    static Comparison compared(Results before, Results after, Gate gate) {
        List<Entrant> sides = Entrant.toldApart(entrants(before, after));
        return new Comparison(sides.get(0), sides.get(1), gate);
    }

    static Page page(Results... studies) {
        return Report.page(entrants(studies), Map.of(), null, warning -> {});
    }

    /** The words in a drawing, which must be sound XML. */
    static List<String> textsOf(String svg) {
        assertThat(svg).doesNotContain("NaN", "Infinity");
        try {
            NodeList texts = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(svg)))
                    .getElementsByTagName("text");
            return IntStream.range(0, texts.getLength())
                    .mapToObj(index -> texts.item(index).getTextContent())
                    .toList();
        } catch (Exception malformed) {
            throw new AssertionError(malformed);
        }
    }
}
