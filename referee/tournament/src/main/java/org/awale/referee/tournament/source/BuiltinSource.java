package org.awale.referee.tournament.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;

/** One of the opponents in the referee's own jar. Paths in its options start from its folder. */
public record BuiltinSource(Builtin player, Path dir) implements ConnectableSource {
  private static final String ENGINE_FILES = "org/awale/engine/";

  @Override
  public Map<String, String> fingerprint() {
    return player == Builtin.AWALE
        ? Map.of("builtin", player.label(), Version.RELEASE, engineChecksum())
        : Map.of("builtin", player.label());
  }

  @Override
  public Map<String, String> fingerprintOfFiles(Collection<String> optionValues) {
    return NamedFiles.among(optionValues, dir);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.BUILTIN;
  }

  @Override
  public Connector connector(RunResources resources) {
    return resources.confinement().connector(player.command(), dir);
  }

  @Override
  public Optional<Builtin> builtin() {
    return Optional.of(player);
  }

  /** A jar's directory has each file's checksum, so nothing needs to be unpacked. */
  private static String engineChecksum() {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      return Long.toHexString(
          jar.stream()
              .filter(file -> file.getName().startsWith(ENGINE_FILES))
              .mapToLong(ZipEntry::getCrc)
              .sum());
    } catch (IOException e) {
      return "not in a jar";
    }
  }
}
