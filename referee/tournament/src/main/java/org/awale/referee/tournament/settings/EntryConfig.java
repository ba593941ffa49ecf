package org.awale.referee.tournament.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.source.BuiltinSource;
import org.awale.referee.tournament.source.EngineSource;

/** An engine as it is entered: under a name, with its options and its time. */
public record EntryConfig(
    String name,
    EngineSource source,
    Map<String, String> options,
    TimeControl timeControl,
    Handling handling) {
  public EntryConfig {
    timeControl = source.fixedDepth().map(TimeControl.class::cast).orElse(timeControl);
  }

  /** Returns a time control that is meant for one engine alone, or refuses what its name denies. */
  public static TimeControl checkedOwnTime(EngineSource source, TimeControl own) {
    Optional<TimeControl.Depth> fixed = source.fixedDepth();
    if (fixed.isPresent() && !fixed.get().equals(own)) {
      throw new InputException(
          "this rung always plays at "
              + fixed.get()
              + ", so it cannot have "
              + own
              + ". Leave that out, or name classic without a depth.");
    }
    return own;
  }

  /** Returns an entry that has no settings of its own. */
  public static EntryConfig of(String name, EngineSource source, Specification forAll) {
    return of(name, source, forAll, forAll.reader().blank());
  }

  /** Takes the entry's own values of {@link Keys#OF_ENTRY}, which go before those for all. */
  public static EntryConfig of(
      String name, EngineSource source, Specification forAll, Specification own) {
    Protocol named =
        (source.kind() == StoredEntry.Kind.SUBMISSION ? forAll : own).get(Keys.PROTOCOL);
    return new EntryConfig(
        name,
        source,
        overlaid(forAll.get(Keys.OPTIONS), own.get(Keys.OPTIONS)),
        own.find(Keys.TIME_CONTROL).orElse(ProtocolSetting.timeControl(forAll, named)),
        new Handling(
            own.find(Keys.MARGIN).orElse(null),
            own.find(Keys.RESTART).orElse(forAll.get(Keys.RESTART)),
            source.protocol(named)));
  }

  /**
   * Returns an option's name as it is sent, or refuses an option that would smuggle in a second
   * command.
   */
  public static String checkedOption(String name, String value) {
    if (name.isBlank() || !Text.printable(name + value).equals(name + value)) {
      throw new InputException(
          "an option needs a name, and must be on one line without control characters.");
    }
    return name.strip();
  }

  /**
   * Returns the options for all with an entry's own in their place. Engines ignore the case of a
   * name.
   */
  public static Map<String, String> overlaid(Map<String, String> forAll, Map<String, String> own) {
    Map<String, String> options = new LinkedHashMap<>(forAll);
    options.keySet().removeIf(name -> own.keySet().stream().anyMatch(name::equalsIgnoreCase));
    options.putAll(own);
    return options;
  }

  /** Returns the id that the entry gets if it is new. */
  public String id() {
    return source.ownId().orElse(name);
  }

  /** Returns how a command line could name it, such as builtin:classic-3, if it is built in. */
  public Optional<String> builtinName() {
    return source
        .builtin()
        .map(
            player ->
                BuiltinSource.PREFIX
                    + player.label()
                    + (player == Builtin.CLASSIC && timeControl instanceof TimeControl.Depth depth
                        ? "-" + depth.plies()
                        : ""));
  }

  public EntryConfig named(String newName) {
    return new EntryConfig(newName, source, options, timeControl, handling);
  }

  EntryConfig withFromStart(boolean fromStart) {
    return new EntryConfig(name, source, options, timeControl, handling.withFromStart(fromStart));
  }

  /** Returns what is stored of the entry if it is new. It reads the engine's files. */
  public StoredEntry describe(boolean candidate) {
    Map<String, String> fingerprint = new TreeMap<>(source.fingerprint());
    fingerprint.putAll(source.fingerprintOfFiles(options.values()));
    fingerprint.put(Version.TIME_CONTROL, timeControl.toString());
    fingerprint.put(Version.OPTIONS, new TreeMap<>(options).toString());
    if (handling.margin() != null) {
      fingerprint.put(Version.MARGIN, String.valueOf(handling.margin().toMillis()));
    }
    if (handling.restart()) {
      fingerprint.put(Version.RESTART, "true");
    }
    if (handling.protocol() != Protocol.UCI) {
      fingerprint.put(Version.PROTOCOL, handling.protocol().label());
    }
    if (handling.fromStart()) {
      fingerprint.put(Version.FROM_START, "none");
    }
    return new StoredEntry(
        id(),
        name,
        isRung() ? StoredEntry.Kind.RUNG : source.kind(),
        candidate,
        List.of(new Version(1, timeControl.toString(), fingerprint)));
  }

  private boolean isRung() {
    return source
        .builtin()
        .filter(builtin -> builtin != Builtin.AWALE)
        .filter(builtin -> builtin != Builtin.CLASSIC || timeControl instanceof TimeControl.Depth)
        .isPresent();
  }
}
