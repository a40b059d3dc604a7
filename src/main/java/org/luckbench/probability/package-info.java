/** Values, immutable distributions and their statistics. Uses only {@code source}. */
@NullMarked
package org.luckbench.probability;

import org.jspecify.annotations.NullMarked;
