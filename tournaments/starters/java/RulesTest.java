import java.util.Arrays;
import java.util.List;

/**
 * Tests the rules in Engine.java. Run it after you change them:
 *
 * <pre>javac -d /tmp/classes *.java && java -cp /tmp/classes RulesTest</pre>
 *
 * <p>The section numbers are those of protocol-spec.md. Add a case for each bug that you find.
 */
public class RulesTest {
  static int failures;

  static String board(Engine.Position position) {
    return Arrays.toString(position.pits) + Arrays.toString(position.stores) + position.side;
  }

  static void expect(String what, Object actual, Object expected) {
    if (!actual.equals(expected)) {
      System.out.println("FAIL " + what + ": expected " + expected + ", but got " + actual);
      failures++;
    }
  }

  static void expectMove(String what, String before, char letter, String after) {
    Engine.Position position = Engine.readFen(before);
    Engine.Position next = position.play(Engine.LETTERS.indexOf(letter));
    expect(what, board(next), board(Engine.readFen(after)));
    expect(what + ", the old position", board(position), board(Engine.readFen(before)));
  }

  public static void main(String[] args) {
    expectMove("sowing (2.3)",
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 'C', "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
    expectMove("a lap skips its pit (2.3)",
        "12-0-0-0-0-0-4-4-4-4-4-4-6-6-S", 'A', "0-2-1-1-1-1-5-5-5-5-5-5-6-6-N");
    expectMove("South captures a chain (2.4)",
        "4-0-0-0-0-3-4-1-2-0-0-4-15-15-S", 'F', "4-0-0-0-0-0-5-0-0-0-0-4-20-15-N");
    expectMove("North captures a chain (2.4)",
        "4-1-2-0-0-4-4-0-0-0-0-3-15-15-N", 'f', "5-0-0-0-0-4-4-0-0-0-0-0-15-20-S");
    expectMove("nothing is captured in the own row (2.4)",
        "1-1-0-0-0-4-4-0-0-0-0-4-17-17-S", 'A', "0-2-0-0-0-4-4-0-0-0-0-4-17-17-N");
    expect("an empty row must be fed (2.6)",
        Engine.readFen("5-0-0-0-3-0-0-0-0-0-0-0-20-20-S").legalMoves(), List.of(4));
    System.out.println(failures == 0 ? "OK" : failures + " failed");
    System.exit(failures == 0 ? 0 : 1);
  }
}
