import awale.Loop;
import java.io.IOException;

/** Joins the student's function to the referee. */
public class Main {
  public static void main(String[] args) throws IOException {
    // Loading the class fills its static fields before the clock runs.
    Loop.serve(Player::chooseMove, () -> Class.forName("Player"));
  }
}
