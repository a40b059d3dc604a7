package org.luckbench.analysis;

/** What the charts are a distribution of. */
public enum Question {
    /** The result of one roll. */
    OUTCOMES,
    /** Rolls from one hit to the next, in the long run; 1 is back to back. */
    GAP
}
