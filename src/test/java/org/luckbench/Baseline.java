package org.luckbench;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The build that a benchmark compares with, whose jar the variable BASELINE names. */
public final class Baseline {
    private Baseline() {}

    /** The jar comes first, so its classes hide this build's. Libraries that it does not bring are this build's. */
    public static URLClassLoader load() throws IOException {
        String jar = System.getenv("BASELINE");
        if (jar == null || !Files.isRegularFile(Path.of(jar))) {
            throw new IllegalArgumentException("Set BASELINE to the jar of the build to compare with.");
        }
        List<URL> places = new ArrayList<>();
        for (String place :
                (jar + File.pathSeparator + System.getProperty("java.class.path")).split(File.pathSeparator, -1)) {
            places.add(Path.of(place).toUri().toURL());
        }
        return new URLClassLoader(places.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }
}
