package org.luckbench.document;

/** A series as it was before a slider moved. Unless it is pinned, the next move replaces it. */
public record Ghost(Series was, boolean pinned) {}
