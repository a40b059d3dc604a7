package org.luckbench.cli;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** What one call took: seconds of processor time on all threads, and megabytes allocated. */
record Cost(Call call, double seconds, double megabytes) {
    static Cost of(List<String> arguments) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long time = system.getProcessCpuTime();
        long bytes = threads.getTotalThreadAllocatedBytes();
        Call call = Call.of(
                Stream.concat(arguments.stream(), Stream.of("--timeout", "20")).toArray(String[]::new));
        return new Cost(
                call,
                (double) (system.getProcessCpuTime() - time) / 1e9,
                (double) (threads.getTotalThreadAllocatedBytes() - bytes) / 1e6);
    }

    String complaint() {
        return call.err()
                .lines()
                .map(line -> line.substring(Math.max(0, line.length() - 110)))
                .findFirst()
                .orElse("");
    }
}
