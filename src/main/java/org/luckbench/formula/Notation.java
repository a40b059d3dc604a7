package org.luckbench.formula;

/** Whose reading is taken where virtual tabletops disagree about a die's modifiers. */
public enum Notation {
    /** Refuses what is ambiguous, and offers both readings. */
    PLAIN("Plain"),
    ROLL20("Roll20"),
    FOUNDRY("Foundry");

    private final String words;

    Notation(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return words;
    }
}
