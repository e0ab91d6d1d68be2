package dev.tempter.bench.view;

/** The elements of SVG and HTML. All text from results goes in through here, and so stays text. */
final class Markup {
    private Markup() {}

    /** The opening is a tag's name, and any attributes after it. */
    static String element(String opening, String text) {
        // XML has no way to write the last of these.
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
        return "<" + opening + ">" + escaped + "</" + opening.split(" ", 2)[0] + ">\n";
    }
}
