package org.awale.engine.tablebase;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.awale.engine.board.RuleSet;

/**
 * The tables in the jar: whole up to 12 seeds, and the {@link Estimates} above. The build makes
 * them by running this class, so none is committed.
 */
public final class BuiltInTable {
  static final int SEEDS = 12;

  private static final int COMPRESSION_LEVEL = 4;
  private static final int BUFFER_BYTES = 1 << 16;

  private BuiltInTable() {}

  /** Takes the folder of the compiled classes and a scratch folder, and adds what is missing. */
  public static void main(String[] args) throws IOException {
    Path resources = Path.of(args[0], BuiltInTable.class.getPackageName().split("\\.", -1));
    for (RuleSet rules : RuleSet.values()) {
      Path resource = resources.resolve(name(rules));
      if (!Files.exists(resource)) {
        Files.move(pack(Path.of(args[1]), rules), resource, StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  static Tablebase load(RuleSet rules) {
    Inflater inflater = new Inflater();
    try (InputStream packed = BuiltInTable.class.getResourceAsStream(name(rules))) {
      Objects.requireNonNull(packed, "the built-in table is missing; build with mvn package");
      InputStream in = new InflaterInputStream(packed, inflater, BUFFER_BYTES);
      Tablebase table = Tablebase.none();
      for (int seeds = 0; seeds <= SEEDS; seeds++) {
        table = table.with(readLayer(in, seeds));
      }
      table = table.with(Estimates.read(in, SEEDS + 1));
      // The inflater tests its checksum only at the end of the stream.
      if (in.read() >= 0) {
        throw new IOException("it is too long");
      }
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException("the built-in table is damaged; build the jar again", e);
    } finally {
      inflater.end();
    }
  }

  private static String name(RuleSet rules) {
    return rules + "-" + SEEDS + "-" + Estimates.MAX_SEEDS + ".v" + LayerFile.VERSION + ".zlib";
  }

  private static Layer readLayer(InputStream in, int seeds) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocateDirect((int) Layer.bytes(seeds, LayerFile.VERSION));
    byte[] buffer = new byte[BUFFER_BYTES];
    in.skipNBytes(LayerFile.HEADER_BYTES);
    while (bytes.hasRemaining()) {
      int length = Math.min(buffer.length, bytes.remaining());
      if (in.readNBytes(buffer, 0, length) < length) {
        throw new IOException("it is cut short");
      }
      bytes.put(buffer, 0, length);
    }
    in.skipNBytes(Integer.BYTES);
    return new Layer(seeds, LayerFile.VERSION, bytes);
  }

  private static Path pack(Path scratch, RuleSet rules) throws IOException {
    Tablebase table =
        new TableBuilder(scratch, rules, Estimates.MAX_SEEDS)
            .build(Runtime.getRuntime().availableProcessors(), steps -> {});
    Path packed = scratch.resolve(name(rules));
    Deflater deflater = new Deflater(COMPRESSION_LEVEL);
    try (OutputStream out =
        new DeflaterOutputStream(Files.newOutputStream(packed), deflater, BUFFER_BYTES)) {
      for (int seeds = 0; seeds <= SEEDS; seeds++) {
        Files.copy(new LayerFile(scratch, rules, seeds).path(), out);
      }
      Estimates.write(table, SEEDS + 1, out);
    } finally {
      deflater.end();
    }
    return packed;
  }
}
