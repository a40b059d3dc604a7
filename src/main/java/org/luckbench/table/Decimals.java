package org.luckbench.table;

/** The decimal mark of a table's numbers. */
public enum Decimals {
    /** Work it out from the numbers, and ask if they could be either. */
    UNSURE,
    POINT,
    COMMA
}
