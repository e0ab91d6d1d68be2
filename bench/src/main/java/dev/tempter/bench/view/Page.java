package dev.tempter.bench.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.bench.Resources;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Views as one HTML page that needs no other file, no script and no network; and each chart and table of it as a file. */
public final class Page {
    /** Well within what every file system allows a name. */
    private static final int LONGEST_STEM = 120;

    private final StringBuilder body = new StringBuilder();
    private final Map<String, String> files = new LinkedHashMap<>();

    /** Adds the views under a heading. The names of their files begin with the prefix. */
    public void add(String heading, String prefix, List<View<?>> views) {
        body.append(Markup.element("h2", heading));
        views.stream().filter(view -> !view.rows.isEmpty()).forEach(view -> add(prefix, view));
    }

    public String html() {
        return """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Tempter benchmarks</title>
            <style>%s</style>
            <h1>Tempter benchmarks</h1>
            <p>Error bars are the standard deviation among JVMs, unless a chart says otherwise.</p>
            %s</html>
            """.formatted(Resources.text(Page.class, "page.css"), body);
    }

    /** The SVG of each chart and the CSV of each table, under names that are made of their titles. */
    public Map<String, String> files() {
        return files;
    }

    private void add(String prefix, View<?> view) {
        body.append(Markup.element("h3", view.title)).append("<section><div><table>\n");
        List<View.Shown> columns = view.shown();
        for (int line = 0; line <= view.rows.size() && !columns.isEmpty(); line++) {
            body.append("<tr>");
            for (View.Shown column : columns) {
                String tag = (line == 0 ? "th" : "td") + (column.words() ? " class=\"words\"" : "");
                body.append(Markup.element(tag, column.texts().get(line)));
            }
        }
        body.append("</table>\n");
        view.notes.forEach(note -> body.append(Markup.element(note.startsWith("Warning") ? "strong" : "p", note)));
        offer(prefix + " " + view.title, "csv", "text/csv", view.csv());
        body.append("</div>\n");
        for (Chart chart : view.charts) {
            String svg = Drawing.svg(chart);
            body.append("<figure>" + Markup.element("figcaption", chart.title()) + svg);
            offer(prefix + " " + chart.title(), "svg", "image/svg+xml", svg);
            body.append("</figure>\n");
        }
        body.append("</section>\n");
    }

    /** Keeps a file, and adds the link that saves it. */
    private void offer(String title, String ending, String mediaType, String content) {
        String words = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String stem = words.substring(0, Math.min(words.length(), LONGEST_STEM)).replaceFirst("-$", "");
        String name = stem + "." + ending;
        for (int number = 2; files.containsKey(name); number++) {
            name = stem + "-" + number + "." + ending;
        }
        files.put(name, content);
        String data = "data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(content.getBytes(UTF_8));
        String link = "a download=\"" + name + "\" href=\"" + data + "\"";
        body.append(Markup.element(link, "Save as " + ending.toUpperCase(Locale.ROOT)));
    }
}
