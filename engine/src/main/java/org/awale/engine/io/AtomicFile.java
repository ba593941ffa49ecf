package org.awale.engine.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes under another name first, so that a kill or a full disk leaves the old file whole. */
public final class AtomicFile {
  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(FileChannel channel) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, Content content) throws IOException {
    if (Destination.isStream(file)) {
      FileChannel stream = Destination.openStream(file);
      try (stream) {
        content.writeTo(stream);
      } catch (IOException e) {
        throw new WriteFailedException(file, e);
      }
      return;
    }
    // A move would replace a link, and not the file that it names.
    Path target = Destination.behindLinks(file);
    Path partial = target.resolveSibling(target.getFileName() + ".part");
    FileChannel channel = FileChannel.open(partial, CREATE, WRITE, TRUNCATE_EXISTING);
    try (channel) {
      content.writeTo(channel);
      // Otherwise a power cut could leave the name on blocks that were never written.
      channel.force(false);
    } catch (IOException e) {
      Files.deleteIfExists(partial);
      throw new WriteFailedException(file, e);
    }
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
