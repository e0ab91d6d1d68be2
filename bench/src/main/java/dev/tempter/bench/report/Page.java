package dev.tempter.bench.report;

import com.google.gson.Gson;
import dev.tempter.bench.Resources;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.SavedTrace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One HTML page that needs no other file and no network. All text from results goes in through {@link #escape}. */
public final class Page {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
    private static final String FRAME = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
                  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
            <title>Tempter benchmarks</title>
            <style>%s</style>
            </head>
            <body>
            <h1>Tempter benchmarks</h1>
            %s<script>%s</script>
            <script>%s</script>
            </body>
            </html>
            """;

    private final Gson json = new Gson();
    private final StringBuilder body = new StringBuilder();

    private Page() {}

    /** The summary, then the charts and tables of each lineup, then the traces, which are given by their files' names. */
    public static String html(List<Lineup> lineups, Map<String, SavedTrace> traces) {
        Page page = new Page();
        List<Lineup> compared =
                lineups.stream().filter(lineup -> lineup.entrants().size() > 1).toList();
        if (!compared.isEmpty()) {
            page.element("h2", "Summary");
        }
        compared.forEach(lineup -> page.table(lineup.summary()));
        lineups.forEach(page::add);
        traces.forEach((file, trace) -> {
            page.element("h2", "Trace: " + file);
            Chart timeline = Timeline.of(trace);
            if (timeline.isEmpty()) {
                page.element("p", "No case was split.");
            } else {
                page.charts(List.of(timeline));
            }
        });
        return page.framed();
    }

    private void add(Lineup lineup) {
        element("h2", lineup.title());
        charts(Charts.of(lineup));
        element("p", "Error bars are the standard deviation among JVMs, unless a chart says otherwise.");
        for (Lineup.Entrant entrant : lineup.entrants()) {
            Scores.change(entrant.results().sustained())
                    .ifPresent(change -> element("p", entrant.name() + ". " + change));
        }
        for (Lineup.Entrant entrant : lineup.entrants()) {
            body.append(lineup.entrants().size() == 1 ? "<details open>" : "<details>");
            element("summary", "Tables and method: " + entrant.name());
            if (entrant.results().score() != null) {
                Scores.headline(entrant.results()).lines().forEach(this::note);
            }
            Tables.of(entrant.results()).forEach(this::table);
            facts(entrant.file(), entrant.results());
            body.append("</details>\n");
        }
    }

    private String framed() {
        return FRAME.formatted(
                Resources.text(Page.class, "page.css"),
                body,
                Resources.text(Page.class, ECHARTS),
                Resources.text(Page.class, "page.js"));
    }

    private void charts(List<Chart> charts) {
        body.append("<div class=\"charts\">\n");
        for (Chart chart : charts) {
            body.append("<figure>");
            element("figcaption", chart.title());
            body.append("<div data-chart=\"")
                    .append(escape(json.toJson(chart)))
                    .append("\"></div><a href=\"#\">Save as SVG</a></figure>\n");
        }
        body.append("</div>\n");
    }

    private void table(Table table) {
        element("h3", table.title());
        body.append("<div class=\"wide\"><table>\n");
        row("th", table.header());
        table.rows().forEach(cells -> row("td", cells));
        body.append("</table></div>\n");
        table.notes().forEach(this::note);
    }

    private void note(String line) {
        element(line.startsWith("Warning") ? "strong" : "p", line);
    }

    private void row(String tag, List<String> cells) {
        body.append("<tr>");
        cells.forEach(cell -> element(tag, cell));
        body.append("</tr>\n");
    }

    private void facts(String file, Results results) {
        Map<String, String> facts = new LinkedHashMap<>(results.environment());
        facts.putAll(results.method());
        facts.put("file", file);
        facts.put("signature", results.signature());
        facts.put("created", results.created());
        element("h3", "Machine and method");
        body.append("<dl>\n");
        facts.forEach((name, value) -> {
            element("dt", name);
            element("dd", value);
        });
        body.append("</dl>\n");
    }

    private void element(String tag, String text) {
        body.append("<" + tag + ">" + escape(text) + "</" + tag + ">\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
