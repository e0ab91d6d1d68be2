package dev.tempter.spark.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/**
 * The cases that a local run would answer, found by reading all pieces in parallel. Like that run, it stops with the
 * first file that has a fault.
 *
 * @param passages in input order
 * @param faults each as {@code FILE:LINE: cause}
 */
public record Survey(List<Passage> passages, List<String> faults) {
    public static Survey of(List<FileStatus> files, long pieceBytes, Texts texts, Tasks tasks) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        List<Integer> firstPieces = new ArrayList<>();
        for (FileStatus file : files) {
            firstPieces.add(pieces.size());
            pieces.addAll(Piece.of(file, pieceBytes, texts.storage()));
        }
        List<Reading> readings =
                new ArrayList<>(tasks.map(pieces, piece -> texts.read(piece, piece.guessStart(texts.storage()))));
        while (true) {
            List<Ledger> ledgers = firstPieces.stream()
                    .map(first -> new Ledger(readings, first))
                    .toList();
            List<Ledger.Doubt> doubts =
                    ledgers.stream().flatMap(ledger -> ledger.doubts().stream()).toList();
            if (doubts.isEmpty()) {
                return upToFirstFault(ledgers);
            }
            List<Reading> better = tasks.map(doubts, doubt -> texts.read(doubt.piece(), doubt.start()));
            for (int i = 0; i < doubts.size(); i++) {
                readings.set(doubts.get(i).index(), better.get(i));
            }
        }
    }

    public long cases() {
        return passages.stream().mapToLong(Passage::cases).sum();
    }

    private static Survey upToFirstFault(List<Ledger> ledgers) {
        List<Passage> passages = new ArrayList<>();
        for (Ledger ledger : ledgers) {
            passages.addAll(ledger.passages());
            if (!ledger.faults().isEmpty()) {
                return new Survey(passages, ledger.faults());
            }
        }
        return new Survey(passages, List.of());
    }
}
