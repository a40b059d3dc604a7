/** From a study to its results, and from a playtest's text to its verdict, for the window and the command line alike. Uses {@code document} and what it uses. */
@NullMarked
package org.luckbench.compute;

import org.jspecify.annotations.NullMarked;
