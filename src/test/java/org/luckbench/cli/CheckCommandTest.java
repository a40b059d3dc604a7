package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @Test
    void judgesAFile(@TempDir Path folder) throws IOException {
        Path log = Files.writeString(folder.resolve("log.txt"), "30 misses in a row\n");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int status = Cli.run(
                List.of("check", "d100 + bonus", "--set", "bonus=1", "--hit", ">90", "--log", log.toString(), "--json"),
                out,
                out);
        assertThat(status).isZero();
        assertThat(out.toString(UTF_8))
                .contains("\"verdict\":\"luck\"", "Thirty misses in a row at 11% happens to 3.03% of players");
    }
}
