package org.awale.referee.league.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.people.Person;

/**
 * A student, a team or a rung in a league. The names are part of the database's schema.
 *
 * @param id random for a student, since the public ids of games hold it
 * @param chosen the number of the version that plays, or 0
 */
public record LeagueEntry(
    String id, boolean rung, Enrolment enrolment, Link link, Rulings rulings, int chosen) {
  /**
   * What the roster says of an entry, or the league's file of a rung.
   *
   * @param team the team's name on the roster, or "" for one student or a rung
   * @param memberships everybody who is in the entry or ever was
   * @param listed whether the roster or the file still has the entry
   */
  public record Enrolment(
      String name, String alias, String team, List<Membership> memberships, boolean listed) {}

  /**
   * The link that opens an entry's page.
   *
   * @param hash the SHA-256 of its secret, or "" while the entry has no link
   * @param renewed whether an edit of the roster has closed the link that one of the entry's people
   *     had, and this one has not been used since
   */
  public record Link(String hash, boolean renewed) {
    public static final Link NONE = new Link("", false);
  }

  /**
   * What the teacher has decided about an entry.
   *
   * @param deadlineMs follows from the {@link Extensions}, and changes in the same commit; or 0
   */
  public record Rulings(boolean withdrawn, long deadlineMs) {}

  public static LeagueEntry of(String id, boolean rung) {
    return new LeagueEntry(
        id, rung, new Enrolment(id, id, "", List.of(), true), Link.NONE, new Rulings(false, 0), 0);
  }

  public String name() {
    return enrolment.name;
  }

  public String alias() {
    return enrolment.alias;
  }

  public String team() {
    return enrolment.team;
  }

  public boolean listed() {
    return enrolment.listed;
  }

  public boolean withdrawn() {
    return rulings.withdrawn;
  }

  public long deadlineMs() {
    return rulings.deadlineMs;
  }

  public boolean plays() {
    return listed() && !withdrawn() && chosen > 0;
  }

  /** Returns who is in the entry, or was when it left the roster. */
  public List<Student> students() {
    return enrolment.memberships.stream()
        .filter(member -> !member.left())
        .map(Membership::student)
        .toList();
  }

  public Set<String> studentIds() {
    return students().stream().map(Student::id).collect(Collectors.toSet());
  }

  public List<Person> members() {
    return students().stream().map(Student::person).toList();
  }

  /** Returns the side that the entry played in one of its games. */
  public Side sideIn(GameRecord game) {
    return game.key().south().equals(id) ? Side.SOUTH : Side.NORTH;
  }

  public LeagueEntry with(Enrolment next) {
    return new LeagueEntry(id, rung, next, link, rulings, chosen);
  }

  public LeagueEntry with(Link next) {
    return new LeagueEntry(id, rung, enrolment, next, rulings, chosen);
  }

  public LeagueEntry with(Rulings next) {
    return new LeagueEntry(id, rung, enrolment, link, next, chosen);
  }

  public LeagueEntry choosing(int version) {
    return new LeagueEntry(id, rung, enrolment, link, rulings, version);
  }
}
