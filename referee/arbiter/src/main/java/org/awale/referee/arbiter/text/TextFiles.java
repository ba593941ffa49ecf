package org.awale.referee.arbiter.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that people write. */
public final class TextFiles {
  private TextFiles() {}

  /** Returns a file's text, or says why it cannot. */
  public static String read(Path file, int maxMebibytes) {
    try {
      return SavedText.of(bytes(file, maxMebibytes)).text();
    } catch (CharacterCodingException e) {
      throw new InputException(file + " is not UTF-8 text. Save it as UTF-8.", e);
    }
  }

  /** Returns a file's bytes, or says why it cannot. */
  public static byte[] bytes(Path file, int maxMebibytes) {
    if (Files.isDirectory(FileNames.reachable(file))) {
      throw new InputException(file + " is a folder. Name a file.");
    }
    int maxBytes = maxMebibytes << 20;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        throw new InputException(file + " is larger than the limit of " + maxMebibytes + " MiB.");
      }
      return bytes;
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + reason(e), e);
    }
  }

  /** Returns an I/O failure in words; the JDK's message is often only the path. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof java.nio.file.FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    return failure instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(failure.getMessage());
  }
}
