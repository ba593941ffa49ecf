package org.awale.referee.classroom.course;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.submission.detect.Origin;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of the people behind a tournament's entries. The names are part of the database's
 * schema.
 *
 * @param aliasKey the secret that aliases are made from
 * @param authors the authors, by their entries' ids
 * @param intake for each entry, sentences on which of its files plays and which do not
 * @param origins for each entry, whose program it is
 * @param absent those on the roster who handed in nothing
 */
public record Course(
    String aliasKey,
    Map<String, Author> authors,
    Map<String, List<String>> intake,
    Map<String, Origin> origins,
    List<Person> absent,
    @Nullable Grading grading) {

  public static Course ofNobody(String aliasKey) {
    return new Course(aliasKey, Map.of(), Map.of(), Map.of(), List.of(), null);
  }

  /** Takes an entry's id, and its name for where nothing else is known. */
  public Author author(String id, String name) {
    Author known = authors.get(id);
    return known != null ? known : Author.named(name);
  }

  /** Orders entries by lot, so that their order says nothing of their names. */
  public long lot(String id) {
    return Hashes.numberOf(aliasKey + "\nlot\n" + id);
  }

  public Course withAliasKey(String key) {
    return new Course(key, authors, intake, origins, absent, grading);
  }

  /** Returns the same course for entries that have other ids. */
  public Course withIds(UnaryOperator<String> ids) {
    return new Course(
        aliasKey,
        moved(authors, ids),
        moved(intake, ids),
        moved(origins, ids),
        absent,
        grading == null ? null : grading.withIds(ids));
  }

  private static <T> Map<String, T> moved(Map<String, T> byId, UnaryOperator<String> ids) {
    Map<String, T> moved = new TreeMap<>();
    byId.forEach((id, value) -> moved.put(ids.apply(id), value));
    return moved;
  }
}
