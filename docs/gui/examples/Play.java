import java.time.Duration;
import java.util.Scanner;
import org.awale.engine.api.Engine;
import org.awale.engine.api.Game;
import org.awale.engine.api.Limits;
import org.awale.engine.api.Line;
import org.awale.engine.api.Side;

/** A board in the terminal, where you are South: java -cp awale-engine.jar Play.java [LEVEL] */
public final class Play {
  private static final Limits HALF_A_SECOND = Limits.NONE.time(Duration.ofMillis(500));

  private Play() {}

  public static void main(String[] args) throws InterruptedException {
    Scanner keyboard = new Scanner(System.in, "UTF-8");
    Game game = Game.start("awale");
    try (Engine opponent = new Engine();
        Engine analyst = new Engine()) {
      opponent.setOption("Level", args.length > 0 ? args[0] : "2");
      analyst.setOption("UCI_AnalyseMode", true);
      while (game.ending().isEmpty()) {
        if (game.turn() == Side.NORTH) {
          char reply = opponent.search(game, HALF_A_SECOND).await().move();
          System.out.println("The engine plays " + reply + ".");
          game = game.play(reply);
          continue;
        }
        draw(game);
        System.out.println("Your move, one of " + game.legalMoves() + ", or ? for a hint:");
        if (!keyboard.hasNext()) {
          return;
        }
        String word = keyboard.next();
        if (word.equals("?")) {
          Line best = analyst.search(game, HALF_A_SECOND, System.out::println).await();
          System.out.printf("Try %c, with chances of %.0f%%.%n", best.move(), 100 * best.chances());
        } else if (word.length() == 1 && game.legalMoves().contains(word)) {
          game = game.play(word);
        }
      }
    }
    draw(game);
    String outcome = game.winner().map(side -> side + " wins").orElse("A draw");
    System.out.println(outcome + " by " + game.ending().get() + ".");
  }

  private static void draw(Game game) {
    drawRow(game, "fedcba", Side.NORTH);
    drawRow(game, "ABCDEF", Side.SOUTH);
  }

  private static void drawRow(Game game, String pits, Side owner) {
    for (char pit : pits.toCharArray()) {
      System.out.printf("%c:%-3d", pit, game.seeds(pit));
    }
    System.out.println(" " + owner + " has " + game.score(owner));
  }
}
