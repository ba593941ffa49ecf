package org.awale.referee.league.model;

import com.google.gson.annotations.JsonAdapter;
import java.util.List;
import java.util.stream.LongStream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.model.OmitsNulls;
import org.jspecify.annotations.Nullable;

/**
 * One upload, or one form of a rung. The names are part of the database's schema.
 *
 * @param player numbers all versions of the league from 0, for the ratings
 * @param number counts its entry's versions from 1
 * @param kept whether its files are still stored
 * @param anchor a rung's rating, once that is fixed for good
 */
public record LeagueVersion(
    int player,
    String entry,
    int number,
    Origin origin,
    Status status,
    boolean kept,
    Succession succession,
    @Nullable Double anchor) {
  /** What a version's checks found. */
  public enum Status {
    QUEUED,
    PASSED,
    FAILED
  }

  /**
   * When a version came, and as what.
   *
   * @param fileName "" for a rung
   * @param fingerprint tells a rung that has changed or, for an upload, a harness that has
   * @param repeats the number of the upload whose files it has, if a new harness made it
   */
  @JsonAdapter(OmitsNulls.class)
  public record Origin(
      long uploadedMs, String fileName, String fingerprint, @Nullable Integer repeats) {
    public Origin(long uploadedMs, String fileName, String fingerprint) {
      this(uploadedMs, fileName, fingerprint, null);
    }

    /** Tells a student why they have a version that they did not upload. */
    public List<String> remarks() {
      return repeats == null
          ? List.of()
          : List.of(
              "Your teacher has changed the harness. This version has the files of your version "
                  + repeats
                  + ", and counts as uploaded when that was.");
    }

    /** Makes a program's output fit to show, and gives a single file its student's name for it. */
    public String forStudent(String output) {
      return Text.printableLines(PackedUpload.withOwnName(fileName, output));
    }
  }

  /**
   * How a version takes over from the others of its entry.
   *
   * @param replaced the number of the version that played until this one last took over, or 0 for
   *     none; null if that is not known
   * @param passedOver whether the student chose a version while this one waited for its checks
   * @param choicesMs each time that the student went back to it
   */
  public record Succession(@Nullable Integer replaced, boolean passedOver, List<Long> choicesMs) {
    static final Succession NOT_YET = new Succession(null, false, List.of());
    public static final Succession PASSED_OVER = new Succession(null, true, List.of());

    public static Succession after(int replaced) {
      return new Succession(replaced, false, List.of());
    }

    public Succession chosenAt(List<Long> timesMs) {
      return new Succession(replaced, passedOver, List.copyOf(timesMs));
    }
  }

  /** Returns each time that it was handed in: by its upload, and by later choices of it. */
  public LongStream handInsMs() {
    return LongStream.concat(
        LongStream.of(origin.uploadedMs), succession.choicesMs.stream().mapToLong(ms -> ms));
  }

  /** Returns the number under which its files were uploaded. */
  public int upload() {
    return origin.repeats == null ? number : origin.repeats;
  }

  public boolean isFrom(String fingerprint) {
    return origin.fingerprint.equals(fingerprint);
  }

  public LeagueVersion from(String fingerprint) {
    Origin next = new Origin(origin.uploadedMs, origin.fileName, fingerprint, origin.repeats);
    return new LeagueVersion(player, entry, number, next, status, kept, succession, anchor);
  }

  public boolean canPlay() {
    return status == Status.PASSED && kept;
  }

  public LeagueVersion checked(boolean passed) {
    Status found = passed ? Status.PASSED : Status.FAILED;
    return new LeagueVersion(player, entry, number, origin, found, kept, succession, anchor);
  }

  public LeagueVersion queued() {
    return new LeagueVersion(
        player, entry, number, origin, Status.QUEUED, kept, succession, anchor);
  }

  public LeagueVersion withoutFiles() {
    return new LeagueVersion(player, entry, number, origin, status, false, succession, anchor);
  }

  public LeagueVersion with(Succession next) {
    return new LeagueVersion(player, entry, number, origin, status, kept, next, anchor);
  }

  public LeagueVersion anchoredAt(double elo) {
    return new LeagueVersion(player, entry, number, origin, status, kept, succession, elo);
  }
}
