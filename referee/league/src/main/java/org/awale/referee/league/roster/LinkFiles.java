package org.awale.referee.league.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.tournament.output.CsvTable;

/**
 * The files that hold a league's links. Nothing else has their secrets. A secret follows the link's
 * "#", which a browser puts into no request and no referrer, and so into no log.
 */
public record LinkFiles(Path folder) {
  public static final String STUDENTS = "links.csv";
  public static final String REMOVED = "removed-links.csv";
  public static final String TEACHER = "teacher-link.txt";

  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 16;
  private static final Pattern SECRET = Pattern.compile("#([0-9a-f]{" + 2 * SECRET_BYTES + "})");

  static String newSecret() {
    byte[] bytes = new byte[SECRET_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  static String studentLink(String url, String secret) {
    return url + "me#" + secret;
  }

  static String staffLink(String url, String secret) {
    return url + "teacher#" + secret;
  }

  /** Returns the secrets in a file by their hashes, however a spreadsheet has saved it since. */
  Map<String, String> secretsIn(String name) throws IOException {
    Map<String, String> secrets = new HashMap<>();
    if (Files.exists(folder.resolve(name))) {
      SECRET
          .matcher(new String(Files.readAllBytes(folder.resolve(name)), UTF_8).replace("\0", ""))
          .results()
          .forEach(found -> secrets.put(Hashes.ofText(found.group(1)), found.group(1)));
    }
    return secrets;
  }

  void writeStudents(String url, List<LeagueEntry> students, Map<String, String> secrets)
      throws IOException {
    write(STUDENTS, table(url, students, secrets));
  }

  /** Keeps the links of those who are off the roster, for when they are put back. */
  void writeRemoved(String url, List<LeagueEntry> students, Map<String, String> secrets)
      throws IOException {
    if (students.isEmpty()) {
      Files.deleteIfExists(folder.resolve(REMOVED));
    } else {
      write(REMOVED, table(url, students, secrets));
    }
  }

  /** A link whose secret is no longer known still works, and has an empty cell. */
  private static String table(String url, List<LeagueEntry> students, Map<String, String> secrets)
      throws IOException {
    int columns = students.stream().allMatch(entry -> emails(entry).isEmpty()) ? 2 : 3;
    CsvTable table = new CsvTable();
    table.addTexts(Arrays.copyOf(new String[] {"name", "link", "email"}, columns));
    for (LeagueEntry entry : students) {
      String secret = secrets.get(entry.link().hash());
      table.addTexts(
          Arrays.copyOf(
              new String[] {
                entry.name(), secret == null ? "" : studentLink(url, secret), emails(entry)
              },
              columns));
    }
    return table.toString();
  }

  void writeTeacher(String url, String secret) throws IOException {
    write(TEACHER, staffLink(url, secret) + "\n");
  }

  public void copyTo(LinkFiles backup) throws IOException {
    for (String name : List.of(STUDENTS, REMOVED, TEACHER)) {
      if (Files.exists(folder.resolve(name))) {
        backup.write(name, Files.readAllBytes(folder.resolve(name)));
      }
    }
  }

  public static String emails(LeagueEntry entry) {
    return entry.members().stream()
        .map(Person::email)
        .filter(email -> !email.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  /**
   * A temporary file is its owner's alone. It is on the disk before the database has the hashes.
   */
  private void write(String name, byte[] content) throws IOException {
    Path draft = Files.createTempFile(folder, ".links", ".draft");
    try {
      Files.write(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
