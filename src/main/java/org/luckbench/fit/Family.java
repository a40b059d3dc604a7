package org.luckbench.fit;

import java.util.Locale;

/** A kind of law. */
public enum Family {
    CONSTANT,
    LINEAR,
    POWER,
    POLYNOMIAL,
    EXPONENTIAL,
    LOGARITHMIC,
    SINUSOID,
    CUSTOM;

    /** Its name in files and on the command line. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
