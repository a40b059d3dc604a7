package org.luckbench.cli;

import org.luckbench.analysis.Answer;

/** The answers about hits for one series. */
record Feel(String name, Answer gaps) {}
