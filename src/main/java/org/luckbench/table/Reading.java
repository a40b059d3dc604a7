package org.luckbench.table;

import java.util.List;

/** A table, or the question that must be answered before there is one. */
public sealed interface Reading {
    record Read(DataTable table) implements Reading {}
    /** Nothing in the table tells whether a number such as 1,234 has thousands or decimals. */
    record WhichDecimals(String example, int line) implements Reading {}
    /** More than one sheet of the workbook holds something. */
    record WhichSheet(List<String> names) implements Reading {}
}
