/** Finds the law behind a table of numbers, and puts it to use. Uses {@code formula} and what it uses. */
@NullMarked
package org.luckbench.fit;

import org.jspecify.annotations.NullMarked;
