package org.awale.referee.classroom.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.classroom.people.Site;

/**
 * Writes what each course site would give for one made-up class. Twelve students hand in eleven
 * entries, of which ten play, and a thirteenth hands in nothing.
 */
public final class SiteDownloads {
  public static final String TEAM = "Seed Sowers";

  /** Only {@link Trap#LATE} hands in after it. */
  public static final Instant DEADLINE = Instant.parse("2026-03-02T00:00:00Z");

  public enum Trap {
    TWO_FILES,
    ACCENTS,
    SAME_NAME,
    LATE,
    RESUBMITTED,
    ONLINE_TEXT,
    ONLY_PDF,
    TEAM_LEAD,
    TEAM_MEMBER,
    ZIPPED,
    NONE,
    ABSENT
  }

  /** The id is Moodle's participant number and Canvas's user id. */
  public record Student(String first, String last, int id, String login, Trap trap) {
    public String name() {
      return first + " " + last;
    }

    public String email() {
      return login + "@example.edu";
    }

    public String number() {
      return "S00" + (id + 3000);
    }

    public String team() {
      return trap == Trap.TEAM_LEAD || trap == Trap.TEAM_MEMBER ? TEAM : "";
    }
  }

  /**
   * One site's files.
   *
   * @param download a zip, or GitHub's folder of clones; alone in the folder "entries"
   * @param sheet the roster and the grade sheet, with one column for grades
   */
  public record Written(Path download, Path sheet) {}

  public static final List<Student> STUDENTS =
      List.of(
          new Student("Ben", "Okafor", 48101, "bokafor", Trap.TWO_FILES),
          new Student("Zoë", "Müller", 48102, "zmueller", Trap.ACCENTS),
          new Student("Sam", "Whitlock", 48103, "swhitlock1", Trap.SAME_NAME),
          new Student("Sam", "Whitlock", 48104, "swhitlock2", Trap.SAME_NAME),
          new Student("Priya", "Raman", 48105, "praman", Trap.LATE),
          new Student("Tomás", "Álvarez", 48106, "talvarez", Trap.RESUBMITTED),
          new Student("Hana", "Takeda", 48107, "htakeda", Trap.ONLINE_TEXT),
          new Student("Omar", "Haddad", 48108, "ohaddad", Trap.ONLY_PDF),
          new Student("Ines", "Barbosa", 48109, "ibarbosa", Trap.TEAM_LEAD),
          new Student("Kofi", "Mensah", 48110, "kmensah", Trap.TEAM_MEMBER),
          new Student("Lena", "Novak", 48111, "lnovak", Trap.ZIPPED),
          new Student("Yusuf", "Demir", 48112, "ydemir", Trap.NONE),
          new Student("Greta", "Lindqvist", 48113, "glindqvist", Trap.ABSENT));

  /** Moodle counts groups apart from participants, and this is also the absent student's number. */
  private static final int GROUP_ID = 48113;

  private static final String CHOICE = "random.choice(position.legal_moves())";
  private static final List<Student> SENDERS =
      STUDENTS.stream()
          .filter(it -> it.trap != Trap.TEAM_MEMBER && it.trap != Trap.ABSENT)
          .toList();

  private final boolean again;
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  private SiteDownloads(boolean again) {
    this.again = again;
  }

  /** Writes the download into folder/entries, and the sheet as folder/sheet.csv. */
  public static Written write(Site site, Path folder) throws IOException {
    return new SiteDownloads(false).writeTo(site, folder);
  }

  /**
   * Writes a later download beside the first, in which only {@link Trap#RESUBMITTED} has new code.
   * GitHub's clones are updated in place.
   */
  public static Written writeAgain(Site site, Path folder) throws IOException {
    return new SiteDownloads(true).writeTo(site, folder);
  }

  public static byte[] zip(Map<String, byte[]> files, Instant time) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(time.toEpochMilli());
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private Written writeTo(Site site, Path folder) throws IOException {
    Path entries = Files.createDirectories(folder.resolve("entries"));
    String name =
        switch (site) {
          case MOODLE -> moodle();
          case CANVAS -> canvas();
          case GRADESCOPE -> gradescope();
          case GITHUB -> github();
          case AUTO, NONE -> throw new IllegalArgumentException("not a site: " + site);
        };
    Path sheet = Files.writeString(folder.resolve("sheet.csv"), SiteSheets.of(site));
    if (site != Site.GITHUB) {
      Path zip = entries.resolve(name + (again ? " (1).zip" : ".zip"));
      return new Written(
          Files.write(zip, zip(files, DEADLINE.plus(again ? 9 : 2, ChronoUnit.DAYS))), sheet);
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = entries.resolve(name).resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
    return new Written(entries.resolve(name), sheet);
  }

  private String moodle() throws IOException {
    for (Student student : SENDERS) {
      String owner =
          student.team().isEmpty() ? student.name() + "_" + student.id : TEAM + "_" + GROUP_ID;
      addWork(owner + "_assignsubmission_file/", student);
      if (student.trap == Trap.ONLINE_TEXT) {
        add(owner + "_assignsubmission_onlinetext/onlinetext.html", "<p>See my file.</p>");
      }
    }
    return "AI101-Oware-812";
  }

  private String canvas() throws IOException {
    for (Student student : SENDERS) {
      String owner =
          student.team().isEmpty() ? student.last + student.first : TEAM.replace(" ", "");
      String prefix =
          owner.toLowerCase(Locale.ROOT)
              + (student.trap == Trap.LATE ? "_LATE_" : "_")
              + student.id
              + "_";
      int attachment = student.id * 100;
      if (student.trap == Trap.RESUBMITTED) {
        // The first attempt is still there, as when one download was unpacked over another.
        files.put(prefix + attachment + "_engine.py", engine("position.legal_moves()[0]"));
        String name = again ? (attachment + 2) + "_engine-2.py" : (attachment + 1) + "_engine-1.py";
        files.put(prefix + name, work(student).get("engine.py"));
        continue;
      }
      for (Map.Entry<String, byte[]> file : work(student).entrySet()) {
        files.put(prefix + attachment++ + "_" + file.getKey(), file.getValue());
      }
      if (student.trap == Trap.ONLINE_TEXT) {
        add(prefix + "text.html", "<p>See my file.</p>");
      }
    }
    return "submissions";
  }

  private String gradescope() throws IOException {
    String root = "assignment_812_export/";
    StringBuilder yaml = new StringBuilder("---\n");
    for (Student student : SENDERS) {
      int number = student.id * 100;
      if (student.trap == Trap.RESUBMITTED) {
        files.put(
            root + "submission_" + number + "/engine.py", engine("position.legal_moves()[0]"));
        yaml.append(metadata(number, student, "2026-02-27 09:00:00"));
        number += again ? 2 : 1;
      }
      addWork(root + "submission_" + number + "/", student);
      yaml.append(metadata(number, student, submittedAt(student)));
    }
    add(root + "submission_metadata.yml", yaml.toString());
    return "submissions";
  }

  private static String metadata(int number, Student sender, String time) {
    StringBuilder yaml = new StringBuilder("submission_" + number + ":\n  :submitters:\n");
    for (Student student : STUDENTS) {
      if (student.equals(sender) || (!sender.team().isEmpty() && student.team().equals(TEAM))) {
        yaml.append(
            "  - :name: %s\n    :sid: %s\n    :email: %s\n"
                .formatted(student.name(), student.number(), student.email()));
      }
    }
    return yaml + "  :created_at: " + time + ".000000000 Z\n  :score: 0.0\n  :history: []\n";
  }

  private String github() throws IOException {
    for (Student student : SENDERS) {
      add(repository(student) + "/.git/HEAD", "ref: refs/heads/main\n");
      add(repository(student) + "/README.md", "# Oware\n");
      addWork(repository(student) + "/", student);
    }
    return "oware-submissions";
  }

  static String repository(Student student) {
    return "oware-" + (student.team().isEmpty() ? student.login : "seed-sowers");
  }

  static String submittedAt(Student student) {
    return student.trap == Trap.LATE ? "2026-03-02 02:30:00" : "2026-03-01 18:00:00";
  }

  private void add(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }

  private void addWork(String prefix, Student student) throws IOException {
    work(student).forEach((name, content) -> files.put(prefix + name, content));
  }

  /** Each engine is deterministic, and differs from the others in its code. */
  private Map<String, byte[]> work(Student student) throws IOException {
    int step = student.id % 100 + (again && student.trap == Trap.RESUBMITTED ? 50 : 0);
    String choice =
        "max(position.legal_moves(), key=lambda move: (position.play(move).stores[position.side], (move + 1) * %d %% 17))"
            .formatted(step);
    Map<String, byte[]> work = new TreeMap<>();
    switch (student.trap) {
      case ONLY_PDF -> work.put("report.pdf", "%PDF-1.4\n%%EOF\n".getBytes(UTF_8));
      case ZIPPED ->
          work.put("final.zip", zip(Map.of("final/engine.py", engine(choice)), DEADLINE));
      case TWO_FILES -> {
        String main = new String(engine("strategy.pick(position)"), UTF_8);
        work.put(
            "engine.py",
            main.replace("import sys\n", "import sys\nimport strategy\n").getBytes(UTF_8));
        work.put(
            "strategy.py", ("def pick(position):\n    return " + choice + "\n").getBytes(UTF_8));
      }
      default -> work.put("engine.py", engine(choice));
    }
    return work;
  }

  private static byte[] engine(String choice) throws IOException {
    try (InputStream in =
        Site.class.getResourceAsStream("/org/awale/referee/starters/python/engine.py")) {
      String starter = new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
      assertThat(starter).contains(CHOICE);
      return starter.replace(CHOICE, choice).getBytes(UTF_8);
    }
  }
}
