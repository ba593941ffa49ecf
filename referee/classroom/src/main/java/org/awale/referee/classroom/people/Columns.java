package org.awale.referee.classroom.people;

import java.util.List;
import java.util.stream.Stream;

/** Finds a sheet's columns by their headings, whatever their case, accents and spacing. */
public final class Columns {
  static final List<String> NAME = List.of("name", "fullname", "studentname", "student");
  static final List<String> FIRST_NAME =
      List.of(
          "firstname", "givenname", "forename", "first", "vorname", "prenom", "nombre", "voornaam");
  static final List<String> LAST_NAME =
      List.of(
          "lastname",
          "surname",
          "familyname",
          "last",
          "nachname",
          "nom",
          "nomdefamille",
          "apellidos",
          "achternaam");
  static final List<String> EMAIL =
      List.of(
          "email",
          "emailaddress",
          "mail",
          "emailadresse",
          "adressedecourriel",
          "direcciondecorreo");
  static final List<String> NUMBER =
      List.of(
          "sisuserid",
          "idnumber",
          "studentid",
          "studentnumber",
          "sid",
          "orgdefinedid",
          "matrikelnummer",
          "idnummer");
  static final List<String> GITHUB = List.of("githubusername", "github");

  static final List<String> LOGIN =
      List.of(
          "githubusername",
          "github",
          "username",
          "login",
          "loginid",
          "userid",
          "netid",
          "benutzername");

  private final List<String> keys;

  /** Tells whether a heading is like Canvas's "Oware (812)". */
  private final boolean hasItemId;

  public Columns(Sheet.Row header) {
    keys = header.cells().stream().map(Names::key).toList();
    hasItemId = header.cells().stream().anyMatch(cell -> cell.matches(".+\\(\\d+\\) *"));
  }

  /** Returns the index of the header among a sheet's first rows, or -1. */
  static int headerAmong(List<Sheet.Row> rows) {
    int found = -1;
    int best = 0;
    for (int i = 0; i < rows.size(); i++) {
      Columns columns = new Columns(rows.get(i));
      boolean isHeader =
          Stream.of(NAME, LAST_NAME, LOGIN, NUMBER, EMAIL)
                  .anyMatch(headings -> columns.find(headings) >= 0)
              || MoodleWorksheet.find(rows.get(i), rows.subList(i + 1, rows.size())).isPresent();
      // A title such as "Name: Oware" is narrower than the header below it.
      int width = (int) columns.keys.stream().filter(key -> !key.isEmpty()).count();
      if (isHeader && width > best) {
        found = i;
        best = width;
      }
    }
    return found;
  }

  /** Returns the column with the first of these headings that the sheet has, or -1. */
  public int find(List<String> headings) {
    return headings.stream().mapToInt(keys::indexOf).filter(at -> at >= 0).findFirst().orElse(-1);
  }

  public int find(String... headings) {
    return find(List.of(headings));
  }

  /** Tells whether a column says who a student is. */
  public boolean isIdentity(int column) {
    return Stream.of(
            NAME, FIRST_NAME, LAST_NAME, EMAIL, LOGIN, NUMBER, List.of("id", "team", "alias"))
        .anyMatch(headings -> headings.contains(keys.get(column)));
  }

  boolean isCanvas() {
    return find("section") >= 0
        && find("student", "lastname") >= 0
        && find("id") >= 0
        && (find("sisloginid") >= 0 || hasItemId);
  }
}
