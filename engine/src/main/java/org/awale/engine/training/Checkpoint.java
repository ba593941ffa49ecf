package org.awale.engine.training;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;

/**
 * A fit between two epochs: {@code AWCK}, the version, the parameters, the epochs done, the
 * numbers.
 */
final class Checkpoint {
  private static final int MAGIC = 0x4157_434B;
  private static final int VERSION = 1;

  private final Path file;
  private final String parameters;
  private final List<float[]> rows;

  Checkpoint(Path file, String parameters, List<float[][]> state) {
    this.file = file;
    this.parameters = parameters;
    this.rows = state.stream().flatMap(Arrays::stream).toList();
  }

  /** Fills the state from the file, if there is one, and returns the epochs done. */
  int restore() throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (in.readInt() != MAGIC || in.readInt() != VERSION) {
        throw new RefusedFileException(file + " is not a checkpoint of this release; delete it");
      }
      String saved = in.readUTF();
      if (!saved.equals(parameters)) {
        throw new RefusedFileException(
            file + " is of another fit (" + saved + "); repeat it, or delete it");
      }
      int epochs = in.readInt();
      for (float[] row : rows) {
        for (int i = 0; i < row.length; i++) {
          row[i] = in.readFloat();
        }
      }
      return epochs;
    } catch (EOFException e) {
      throw new RefusedFileException(file + " is cut short; delete it to start the fit again", e);
    }
  }

  void save(int epochs) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
      out.writeInt(MAGIC);
      out.writeInt(VERSION);
      out.writeUTF(parameters);
      out.writeInt(epochs);
      for (float[] row : rows) {
        for (float number : row) {
          out.writeFloat(number);
        }
      }
    }
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
