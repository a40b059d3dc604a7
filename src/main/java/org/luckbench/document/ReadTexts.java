package org.luckbench.document;

import java.util.HashMap;
import java.util.Map;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.formula.RowValues;
import org.luckbench.formula.Shared;

/** Formulas that have been read, so that the move of a slider reads none again. For one thread at a time. */
public final class ReadTexts {
    private record Text(String formula, Notation notation, String shared, RowValues cells) {}

    private static final int MOST_CHARACTERS = 100_000;

    private final Map<Text, Formula> known = new HashMap<>();
    private Shared lastShared = Shared.NONE;
    private Notation notationOfShared = Notation.PLAIN;
    private int characters;

    Shared shared(String text, Notation notation) {
        if (!lastShared.text().equals(text) || notation != notationOfShared) {
            lastShared = Shared.read(text, notation);
            notationOfShared = notation;
        }
        return lastShared;
    }

    Formula read(Series series, Notation notation, Shared shared) {
        if (characters > MOST_CHARACTERS) {
            known.clear();
            characters = 0;
        }
        return known.computeIfAbsent(new Text(series.formula(), notation, shared.text(), series.cells()), _ -> {
            characters += series.formula().length() + shared.text().length();
            return Formula.read(series.formula(), notation, shared, series.cells());
        });
    }
}
