package dev.tempter.cli.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A fenced block of a Markdown page. */
record CodeBlock(int line, String language, String text) {
    static List<CodeBlock> allIn(Path page) throws IOException {
        List<CodeBlock> blocks = new ArrayList<>();
        Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(Files.readString(page))
                .accept(new AbstractVisitor() {
                    @Override
                    public void visit(FencedCodeBlock block) {
                        int line = block.getSourceSpans().get(0).getLineIndex() + 1;
                        blocks.add(new CodeBlock(line, block.getInfo(), block.getLiteral()));
                    }
                });
        return blocks;
    }
}
