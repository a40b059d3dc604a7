/** Game code: a formula or a fitted curve, written out in a game's own language. Uses {@code document} and what it uses. */
@NullMarked
package org.luckbench.code;

import org.jspecify.annotations.NullMarked;
