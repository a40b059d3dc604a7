package org.luckbench.anydice;

import java.util.List;

/** All that a program gave, in order. */
public record Outputs(List<Output> list, List<String> warnings) {}
