package org.luckbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Reads files however they were saved, and writes them so that a failure at any moment leaves the old one whole. */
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

    static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new Mistake("Could not create " + folder + ": " + cause(failure) + ".");
        }
    }

    static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new Mistake("It is a folder.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) Limit.FILE.most() + 1);
            Limit.FILE.check(bytes.length);
            return bytes;
        } catch (IOException failure) {
            String cause = cause(failure);
            throw new Mistake(cause.substring(0, 1).toUpperCase(Locale.ROOT) + cause.substring(1) + ".");
        }
    }

    /** UTF-8 or UTF-16, with or without a byte-order mark; anything else is taken for Windows-1252. */
    static String text(byte[] bytes) {
        String text;
        if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF))) {
            text = new String(bytes, StandardCharsets.UTF_16BE);
        } else if (bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE))) {
            text = new String(bytes, StandardCharsets.UTF_16LE);
        } else {
            try {
                text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException notUtf8) {
                text = new String(bytes, Charset.forName("windows-1252"));
            }
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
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
