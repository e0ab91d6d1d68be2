package dev.tempter.bench.report;

import com.google.gson.Gson;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.result.Results;
import dev.tempter.frontend.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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

    public void add(String fileName, Results results) {
        element("h2", fileName + ": bench " + results.study().name().toLowerCase(Locale.ROOT));
        List<Table> tables = Tables.of(results);
        List<List<Chart>> charts = Charts.of(results);
        for (int index = 0; index < tables.size(); index++) {
            element("h3", tables.get(index).title());
            body.append("<div class=\"charts\">\n");
            charts.get(index).forEach(this::chart);
            body.append("</div>\n");
            table(tables.get(index));
        }
        facts(results);
    }

    public String html() {
        return FRAME.formatted(
                Resources.text(Page.class, "page.css"),
                body,
                Resources.text(Page.class, ECHARTS),
                Resources.text(Page.class, "page.js"));
    }

    private void chart(Chart chart) {
        body.append("<figure>");
        element("figcaption", chart.title());
        body.append("<div data-chart=\"").append(escape(json.toJson(chart))).append("\"></div></figure>\n");
    }

    private void table(Table table) {
        body.append("<div class=\"wide\"><table>\n");
        row("th", table.header());
        table.rows().forEach(cells -> row("td", cells));
        body.append("</table></div>\n");
        table.notes().forEach(note -> element("p", note));
    }

    private void row(String tag, List<String> cells) {
        body.append("<tr>");
        cells.forEach(cell -> element(tag, cell));
        body.append("</tr>\n");
    }

    private void facts(Results results) {
        Map<String, String> facts = new LinkedHashMap<>(results.environment());
        facts.putAll(results.method());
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
