package org.luckbench.analysis;

import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;

/** What a simulation has counted so far; {@code count} is at least 1. Shares of a curve are known to a fine bin. */
public record Sample(long count, Distribution shares, double mean, double sd, Bounds seen) {}
