package org.awale.engine.server;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;

/**
 * Feeds one client's lines to its session, on a thread of their own. It never pauses reading,
 * because a read is what shows that the client has gone; a client too far ahead is dropped instead.
 */
final class Connection extends SimpleChannelInboundHandler<String> {
  private static final int MAX_WAITING_BYTES = 1 << 20;
  private static final int BYTES_PER_LINE = 64;

  private static final Duration FIRST_PROBES = Duration.ofMillis(250);
  private static final Duration LATER_PROBES = Duration.ofSeconds(2);

  private record Input(int bytes, Consumer<Session> delivery) {}

  private static final Input END = new Input(0, engine -> {});

  private final Client client;
  private final Setup setup;
  private final Admission admission;
  private final BlockingQueue<Input> inputQueue = new LinkedBlockingQueue<>();
  private final Semaphore freeQueueBytes = new Semaphore(MAX_WAITING_BYTES);

  Connection(Client client, Setup setup, Admission admission) {
    this.client = client;
    this.setup = setup;
    this.admission = admission;
    client.whenDisconnected(
        () -> {
          inputQueue.clear();
          inputQueue.add(END);
        });
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event == Stage.AUTHENTICATED) {
      admission.requestEngine(client, () -> new Thread(this::serve, "connection").start());
    } else if (event == Stage.INPUT_ENDED) {
      inputQueue.add(END);
      probe(0);
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    offer(new Input(BYTES_PER_LINE + line.length(), engine -> engine.accept(line)));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof TooLongFrameException) {
      offer(new Input(BYTES_PER_LINE, Session::acceptOverlongLine));
    } else {
      client.drop();
    }
  }

  private void offer(Input input) {
    if (!client.isConnected()) {
      return;
    }
    if (freeQueueBytes.tryAcquire(input.bytes())) {
      inputQueue.add(input);
    } else {
      client.turnAway(
          WebSocketCloseStatus.POLICY_VIOLATION,
          "over 1 MiB of commands are waiting; wait for the answers");
    }
  }

  /**
   * A client that has closed its socket looks like one that has only ended its input. One write
   * makes its machine reset the connection, and the next one fails, so the first two come soon.
   */
  private void probe(int sent) {
    var unused =
        client.after(
            sent < 2 ? FIRST_PROBES : LATER_PROBES,
            () -> {
              client.send("info string the input has ended; still working");
              probe(sent + 1);
            });
  }

  private void serve() {
    try {
      runSession();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      client.hangUp();
      client.onNetworkThread(() -> admission.releaseEngine(client));
    }
  }

  private void runSession() throws InterruptedException {
    Session engine = new Session(setup, client::send);
    client.whenDisconnected(engine::abort);
    try {
      while (engine.isOpen()) {
        Input input = inputQueue.take();
        if (input.equals(END)) {
          break;
        }
        freeQueueBytes.release(input.bytes());
        input.delivery().accept(engine);
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      engine.abort();
      throw e;
    } finally {
      engine.finish();
    }
  }
}
