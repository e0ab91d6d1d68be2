package dev.tempter.internal.format;

/** Text as a field of JSON or CSV, where it stays text whatever it holds. */
public final class Quoting {
    private Quoting() {}

    public static String json(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            quoted.append(c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : c);
        }
        return quoted.append('"').toString();
    }

    /** An apostrophe keeps a spreadsheet from running the text as a formula, and quotes keep one that splits at semicolons or tabs from finding one inside. */
    public static String csv(String text) {
        String inert = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        return inert.chars().anyMatch(c -> ",;\t\"\r\n".indexOf(c) >= 0)
                ? '"' + inert.replace("\"", "\"\"") + '"'
                : inert;
    }
}
