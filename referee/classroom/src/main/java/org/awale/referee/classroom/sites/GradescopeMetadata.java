package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterRow;
import org.awale.referee.classroom.people.Sheet;
import org.awale.referee.classroom.people.Timestamps;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Reads who handed in each submission of a Gradescope export, and when. */
final class GradescopeMetadata {
  private static final int MAX_MIB = 64;
  private static final String YAML = "submission_metadata.yml";
  private static final String CSV = "submission_metadata.csv";

  record Submitted(List<Person> people, String at, boolean late, long secondsLate) {}

  private GradescopeMetadata() {}

  static boolean isMetadata(Item item) {
    return !item.isFolder() && (item.name().equals(YAML) || item.name().equals(CSV));
  }

  /** Returns what is known of each submission, by its number. */
  static Map<String, Submitted> read(Item folder, List<Item> children) {
    Item file =
        children.stream()
            .filter(GradescopeMetadata::isMetadata)
            .max(Comparator.comparing(item -> item.name().equals(YAML)))
            .orElseThrow(
                () ->
                    new InputException(
                        Text.printable(folder.place())
                            + " has no "
                            + YAML
                            + ", which says whose each submission is. Use Gradescope's whole"
                            + " export."));
    try {
      byte[] content = content(file);
      return file.name().equals(YAML)
          ? fromYaml(new String(content, UTF_8))
          : fromCsv(Sheet.parse(file.place(), content));
    } catch (IOException | YamlEngineException e) {
      throw new InputException(
          Text.printable("cannot read " + file.place() + ": ")
              + Text.quoted(String.valueOf(e.getMessage()).replaceAll("\\s+", " "))
              + ". Export the submissions again.",
          e);
    }
  }

  private static byte[] content(Item file) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    file.forEachFile((name, in) -> content.write(in.readNBytes((MAX_MIB << 20) + 1)));
    if (content.size() > MAX_MIB << 20) {
      throw new InputException(file.place() + " is larger than the limit of " + MAX_MIB + " MiB.");
    }
    return content.toByteArray();
  }

  /** Nodes, not objects: Ruby's tags then do no harm, and an id keeps its leading zeros. */
  private static Map<String, Submitted> fromYaml(String text) {
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setMaxAliasesForCollections(Integer.MAX_VALUE)
            .setBufferSize(1 << 16)
            .build();
    Map<String, Submitted> all = new HashMap<>();
    new Compose(settings)
        .composeReader(leavingRoom(text))
        .map(GradescopeMetadata::fields)
        .orElse(Map.of())
        .forEach((key, node) -> all.put(key.replaceAll("\\D", ""), submitted(fields(node))));
    return all;
  }

  /** SnakeYAML Engine 3.0.1 fails if the first half of an emoji fills its buffer. */
  private static StringReader leavingRoom(String text) {
    return new StringReader(text) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        return super.read(buffer, offset, length > 1 ? length - 1 : length);
      }
    };
  }

  private static Submitted submitted(Map<String, Node> fields) {
    List<Person> people = new ArrayList<>();
    if (fields.get("submitters") instanceof SequenceNode submitters) {
      for (Node node : submitters.getValue()) {
        Map<String, Node> one = fields(node);
        people.add(person(text(one, "name"), text(one, "sid"), text(one, "email")));
      }
    }
    String at =
        fields.get("created_at") instanceof MappingNode withZone
            ? text(fields(withZone), "utc")
            : text(fields, "created_at");
    return new Submitted(List.copyOf(people), Timestamps.iso(at), false, Author.NOT_TOLD);
  }

  private static Map<String, Submitted> fromCsv(Sheet sheet) {
    Map<String, Submitted> all = new HashMap<>();
    for (RosterRow row : Roster.of(sheet).rows()) {
      Person person = row.person();
      List<Person> people = new ArrayList<>();
      Submitted others = all.get(row.handIn().id());
      if (others != null) {
        people.addAll(others.people());
      }
      people.add(person(person.name(), person.studentNumber(), person.email()));
      all.put(
          row.handIn().id(),
          new Submitted(
              List.copyOf(people),
              row.handIn().time(),
              row.handIn().late(),
              row.handIn().secondsLate()));
    }
    return all;
  }

  private static Person person(String name, String number, String email) {
    return new Person(
        Names.spoken(Names.firstGiven(name, email, number)),
        email.toLowerCase(Locale.ROOT),
        number,
        email);
  }

  /** Ruby writes a symbol with a colon in front. */
  private static Map<String, Node> fields(Node node) {
    Map<String, Node> fields = new HashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple field : mapping.getValue()) {
        if (field.getKeyNode() instanceof ScalarNode key) {
          fields.put(key.getValue().replaceFirst("^:", ""), field.getValueNode());
        }
      }
    }
    return fields;
  }

  private static String text(Map<String, Node> fields, String key) {
    String text = fields.get(key) instanceof ScalarNode value ? value.getValue().strip() : "";
    return text.equals("~") || text.equals("null") ? "" : Text.printable(text);
  }
}
