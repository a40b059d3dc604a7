package org.luckbench.formula;

/** A first value and range for a slider, from how the formula uses it. */
public record Guess(String name, double value, double min, double max, double step, boolean percent) {}
