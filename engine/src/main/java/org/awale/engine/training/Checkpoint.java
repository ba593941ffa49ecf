package org.awale.engine.training;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.awale.engine.io.AtomicFile;

/**
 * A fit between two epochs, big-endian: {@code AWCK}, the version, the parameters, the epochs done
 * (32 bits), the weights and Adam's two averages as floats, and from version 2 a CRC-32C of it all.
 * It is written as {@code OUT.checkpoint} after each epoch, and deleted when the fit ends.
 */
final class Checkpoint {
  private static final int MAGIC = 0x4157_434B;
  private static final int VERSION = 2;
  private static final int VERSION_WITHOUT_CHECKSUM = 1;

  private final Path file;
  private final String parameters;
  private final float[][] weights;
  private final Adam adam;
  private final List<float[]> rows;

  Checkpoint(Path file, String parameters, float[][] weights, Adam adam) {
    this.file = file;
    this.parameters = parameters;
    this.weights = weights;
    this.adam = adam;
    this.rows =
        List.of(weights, adam.means, adam.squares).stream().flatMap(Arrays::stream).toList();
  }

  /** Fills the state from the file, if there is one, and returns the epochs done. */
  int restore(int epochs, int stepsPerEpoch) throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      boolean hasChecksum = readHeader(in);
      int done = in.readInt();
      for (float[] row : rows) {
        byte[] bytes = new byte[row.length * Float.BYTES];
        in.readFully(bytes);
        ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
      }
      if (in.readAllBytes().length != (hasChecksum ? Integer.BYTES : 0)
          || done < 1
          || done > epochs
          || !(hasChecksum || adam.couldHaveReached(weights, (long) done * stepsPerEpoch))) {
        throw refusal("is damaged");
      }
      return done;
    } catch (EOFException e) {
      throw refusal("is cut short");
    } catch (UTFDataFormatException e) {
      throw refusal("is damaged");
    }
  }

  void save(int epochs) throws IOException {
    AtomicFile.write(
        file,
        channel -> {
          CRC32C checksum = new CRC32C();
          DataOutputStream out =
              new DataOutputStream(
                  new CheckedOutputStream(
                      new BufferedOutputStream(Channels.newOutputStream(channel)), checksum));
          out.writeInt(MAGIC);
          out.writeInt(VERSION);
          out.writeUTF(parameters);
          out.writeInt(epochs);
          for (float[] row : rows) {
            ByteBuffer bytes = ByteBuffer.allocate(row.length * Float.BYTES);
            bytes.asFloatBuffer().put(row);
            out.write(bytes.array());
          }
          out.writeInt((int) checksum.getValue());
          out.flush();
        });
  }

  /** Returns whether the file has a checksum, which is then right. */
  private boolean readHeader(DataInputStream in) throws IOException {
    if (in.readInt() != MAGIC) {
      throw refusal("is damaged, or is no checkpoint");
    }
    int version = in.readInt();
    if (version != VERSION && version != VERSION_WITHOUT_CHECKSUM) {
      throw refusal("is damaged, or is not a checkpoint of this release");
    }
    // First, so that damage to the parameters is not taken for another fit.
    if (version == VERSION && !hasRightChecksum()) {
      throw refusal("is damaged");
    }
    String saved = in.readUTF();
    if (!saved.equals(parameters)) {
      throw new RefusedFileException(
          file + " is of another fit (" + saved + "); repeat it, or delete it");
    }
    return version == VERSION;
  }

  private boolean hasRightChecksum() throws IOException {
    CRC32C checksum = new CRC32C();
    try (DataInputStream in =
        new DataInputStream(new CheckedInputStream(Files.newInputStream(file), checksum))) {
      byte[] buffer = new byte[1 << 16];
      for (long left = Files.size(file) - Integer.BYTES; left > 0; left -= buffer.length) {
        in.readFully(buffer, 0, (int) Math.min(left, buffer.length));
      }
      return (int) checksum.getValue() == in.readInt();
    }
  }

  private RefusedFileException refusal(String state) {
    return new RefusedFileException(file + " " + state + "; delete it to start the fit again");
  }
}
