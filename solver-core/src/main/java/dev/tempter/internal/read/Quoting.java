package dev.tempter.internal.read;

import java.util.HexFormat;

/** Text as a field of JSON, where it stays text whatever it holds. */
public final class Quoting {
    private Quoting() {}

    public static String json(String text) {
        int plain = 0;
        while (plain < text.length()
                && text.charAt(plain) >= ' '
                && text.charAt(plain) != '"'
                && text.charAt(plain) != '\\') {
            plain++;
        }
        if (plain == text.length()) {
            return '"' + text + '"';
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {

                quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                (c == '"' || c == '\\' ? quoted.append('\\') : quoted).append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
