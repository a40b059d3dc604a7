/** Seeded generators, and the pinned path from their raw bits to numbers. Uses only {@code source}. */
@NullMarked
package org.luckbench.random;

import org.jspecify.annotations.NullMarked;
