/** Files and pasted text, as people save them, to a table of numbers. Uses {@code source}. */
@NullMarked
package org.luckbench.table;

import org.jspecify.annotations.NullMarked;
