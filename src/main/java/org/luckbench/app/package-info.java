/** Starts the window or the command line. May use every other package. */
@NullMarked
package org.luckbench.app;

import org.jspecify.annotations.NullMarked;
