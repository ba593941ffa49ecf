package org.awale.referee.tournament.settings.match;

import com.google.gson.annotations.JsonAdapter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.OmitsNulls;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.EngineSource;
import org.jspecify.annotations.Nullable;

/**
 * An engine of a match, as a command line gives it. It is stored, so its names are part of the
 * database's schema.
 *
 * @param name empty if it is to be named after its command
 * @param engine as {@link EngineArgument} reads it
 * @param arguments more words for its command
 * @param dir the absolute path of the folder in which it runs
 * @param marginMs null for the match's own
 * @param protocol null for the match's own
 */
@JsonAdapter(EngineSettings.AsStored.class)
public record EngineSettings(
    String name,
    String engine,
    List<String> arguments,
    String dir,
    Map<String, String> options,
    String timeControl,
    @Nullable Integer marginMs,
    boolean restart,
    @Nullable String protocol) {
  /** Earlier releases stored a margin that is null, and no protocol. */
  public static final class AsStored extends OmitsNulls {
    @Override
    protected boolean keeps(String member) {
      return member.equals("marginMs");
    }
  }

  /** Returns what is stored of the engine: its name in the match, and no token. */
  EngineSettings toStore(String entryName) {
    String words = arguments.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    return new EngineSettings(
        entryName,
        CommandSource.withoutTokens(engine),
        ShellWords.split(CommandSource.withoutTokens(words)),
        dir,
        options,
        timeControl,
        marginMs,
        restart,
        protocol);
  }

  EntryConfig entry(String entryName, Specification settings) {
    if (!Files.isDirectory(Path.of(dir))) {
      throw new InputException(
          "there is no folder " + dir + " for " + Text.quoted(entryName) + " to run in.");
    }
    if (Endpoint.isArgument(engine) && engine.contains("?")) {
      throw new InputException(
          "a match stores its engines' addresses, and the part after ? may be a key. Give this address as \"websocket\" in a tournament file, which keeps it out of the results.");
    }
    EngineSource source =
        EngineArgument.source(entryName, engine, arguments, Path.of(dir), settings);
    Protocol spoken =
        source.protocol(protocol == null ? settings.get(Keys.PROTOCOL) : Protocol.parse(protocol));
    if (protocol != null && spoken != Protocol.parse(protocol)) {
      throw new InputException(
          Text.quoted(entryName)
              + " speaks "
              + spoken.label()
              + ", not "
              + protocol
              + ". Is that meant for the other engine?");
    }
    return new EntryConfig(
        entryName,
        source,
        options,
        TimeControl.parse(timeControl),
        new Handling(marginMs == null ? null : Duration.ofMillis(marginMs), restart, spoken));
  }

  /** Returns the files that its command and its options name. */
  List<Path> files(EngineSource source) {
    return Stream.of(source.fingerprint(), source.fingerprintOfFiles(options.values()))
        .flatMap(aspects -> aspects.keySet().stream())
        .filter(aspect -> aspect.startsWith(EngineSource.FILE_ASPECT))
        .map(aspect -> Path.of(dir).resolve(aspect.substring(EngineSource.FILE_ASPECT.length())))
        .toList();
  }
}
