/**
 * Oware for Java programs: a {@link org.awale.engine.api.Game} with its rules, and an {@link
 * org.awale.engine.api.Engine} that searches it.
 *
 * <pre>{@code
 * try (Engine engine = new Engine()) {
 *   Game game = Game.start("abapa").play("FfB");
 *   Line best = engine.search(game, Limits.NONE.time(Duration.ofMillis(500))).await();
 *   game = game.play(best.move());
 * }
 * }</pre>
 *
 * <p>South's pits are {@code A} to {@code F} and North's are {@code a} to {@code f}, in the order
 * of sowing. A move is its pit's letter, and moves are written with no spaces between them.
 *
 * <p>A program that uses only this package keeps working with later releases. The other packages of
 * the jar change freely. No method takes or returns null.
 */
package org.awale.engine.api;
