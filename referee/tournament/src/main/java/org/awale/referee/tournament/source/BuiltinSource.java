package org.awale.referee.tournament.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;

/**
 * One of the opponents in the referee's own jar. Paths in its options start from its folder.
 *
 * @param depth that of a rung such as classic-3, which has it on any clock
 */
public record BuiltinSource(Builtin player, Optional<TimeControl.Depth> depth, Path dir)
    implements ConnectableSource {
  /** How a command line marks the name of a built-in engine. */
  public static final String PREFIX = "builtin:";

  private static final String RUNG = Builtin.CLASSIC.label() + "-";

  /** A move at this depth takes seconds, and each further ply about twice as long. */
  private static final int DEEPEST_RUNG = 20;

  private static final String ENGINE_FILES = "org/awale/engine/";

  /** Reads a name such as greedy or classic-3, with or without the prefix. */
  public static BuiltinSource named(String typed, Path dir) {
    String name = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("^" + PREFIX, "");
    if (!name.matches(Builtin.CLASSIC.label() + "[^a-z].*")) {
      if (name.matches("[a-z]+-[0-9]+")) {
        throw new InputException(
            "there is no rung "
                + Text.quoted(name)
                + ". Only classic takes a depth in its name, as in classic-3.");
      }
      return new BuiltinSource(Builtin.parse(name), Optional.empty(), dir);
    }
    int plies =
        name.matches(RUNG + "[0-9]{1,9}") ? Integer.parseInt(name.substring(RUNG.length())) : 0;
    if (plies < 1 || plies > DEEPEST_RUNG) {
      throw new InputException(
          "there is no rung "
              + Text.quoted(name)
              + ". Write classic-N with a depth from 1 to "
              + DEEPEST_RUNG
              + ", as in classic-3.");
    }
    return new BuiltinSource(Builtin.CLASSIC, Optional.of(new TimeControl.Depth(plies)), dir);
  }

  public String label() {
    return depth.map(fixed -> RUNG + fixed.plies()).orElse(player.label());
  }

  @Override
  public Optional<TimeControl.Depth> fixedDepth() {
    return depth;
  }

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
    Connector engine = resources.confinement().connector(player.command(), dir);
    return depth.isEmpty()
        ? engine
        : (slot, limit) -> new FixedDepthLink(engine.open(slot, limit), depth.get().plies());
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
