/** The subcommands. Uses {@code export} and what it uses, and needs no display. */
@NullMarked
package org.luckbench.cli;

import org.jspecify.annotations.NullMarked;
