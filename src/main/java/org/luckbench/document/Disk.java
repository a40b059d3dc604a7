package org.luckbench.document;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;
import org.luckbench.source.Mistake;

/** Writes files so that a failure at any moment leaves the old one whole. */
public final class Disk {
    private Disk() {}

    /** Writes a sibling file, forces it to the disk, then moves it into place in one step. */
    public static void replace(Path file, byte[] contents) {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            if (exists && !Files.isRegularFile(target)) {
                throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(file.toString());
            }
            Path sibling = target.resolveSibling(".luckbench-" + UUID.randomUUID() + ".tmp");
            try {
                write(sibling, contents);
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
                }
                Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(sibling);
            }
        } catch (IOException failure) {
            throw new Mistake("Could not write " + file + ": " + cause(failure) + ".");
        }
    }

    private static void write(Path file, byte[] contents) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            ByteBuffer buffer = ByteBuffer.wrap(contents);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            channel.force(true);
        }
    }

    static String cause(IOException failure) {
        String cause = switch (failure) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission is denied";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(failure.getMessage());
        };
        return cause.toLowerCase(Locale.ROOT);
    }
}
