/** AnyDice programs to distributions. Written from AnyDice's manual and its observed behaviour. */
@NullMarked
package org.luckbench.anydice;

import org.jspecify.annotations.NullMarked;
