package org.awale.referee.arbiter.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Compiles the seccomp program that closes the ways round the limits. A refused call fails with
 * ENOSYS, as on an older kernel, so that runtimes fall back instead of dying.
 */
final class SyscallFilter {
  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;
  private static final int ALLOW = 0x7fff0000;
  private static final int ERRNO = 0x00050000;
  private static final int ENOSYS = ERRNO | 38;

  /** With no error number, the call returns 0 and is not made. */
  private static final int IGNORE = ERRNO;

  private static final int NUMBER_OFFSET = 0;
  private static final int ARCHITECTURE_OFFSET = 4;
  private static final int ARGUMENTS_OFFSET = 16;
  private static final int AUDIT_X86_64 = 0xc000003e;
  private static final int AUDIT_AARCH64 = 0xc00000b7;
  private static final int FIRST_X32_CALL = 0x40000000;

  private static final int SIGCONT = 18;
  private static final int F_SETSIG = 10;

  /** Every CLONE_NEW flag but the user namespace's, which alone gives no power over anything. */
  private static final int NEW_NAMESPACES = 0x6e020000;

  /** A call, by its number on each architecture, refused when an argument passes a test. */
  private record Rule(int x86, int arm, int argument, int test, int value) {
    Rule(int x86, int arm) {
      this(x86, arm, 0, IF_AT_LEAST, 0);
    }
  }

  private static final List<Rule> ALWAYS =
      List.of(
          // Memory that belongs to no process, and so would go uncounted.
          new Rule(319, 279), // memfd_create
          new Rule(447, 447), // memfd_secret
          new Rule(29, 194), // shmget
          new Rule(64, 190), // semget
          new Rule(68, 186), // msgget
          new Rule(240, 180), // mq_open
          // A namespace of its own would let it mount a tmpfs of any size.
          new Rule(56, 220, 0, IF_ANY_BIT, NEW_NAMESPACES), // clone
          new Rule(272, 97, 0, IF_ANY_BIT, NEW_NAMESPACES), // unshare
          new Rule(435, 435), // clone3, whose flags a filter cannot read
          // The user's keys, and parts of the kernel that no engine needs.
          new Rule(248, 217), // add_key
          new Rule(249, 218), // request_key
          new Rule(250, 219), // keyctl
          new Rule(101, 117), // ptrace
          new Rule(298, 241), // perf_event_open
          new Rule(321, 280), // bpf
          new Rule(425, 425)); // io_uring_setup

  /** Leaving the process group, which is stopped between its moves and killed at its end. */
  private static final List<Rule> LEAVING_THE_GROUP =
      List.of(
          new Rule(112, 157), // setsid
          new Rule(109, 154)); // setpgid

  /** The network, where no namespace keeps it away. Pairs of sockets still work. */
  private static final Rule SOCKET = new Rule(41, 198);

  private static final List<Rule> IN_PLAY =
      List.of(
          // Waking itself with SIGCONT.
          new Rule(222, 107), // timer_create
          new Rule(72, 25, 1, IF_EQUAL, F_SETSIG), // fcntl
          new Rule(62, 129, 1, IF_EQUAL, SIGCONT), // kill
          new Rule(200, 130, 1, IF_EQUAL, SIGCONT), // tkill
          new Rule(234, 131, 2, IF_EQUAL, SIGCONT), // tgkill
          new Rule(129, 138, 1, IF_EQUAL, SIGCONT), // rt_sigqueueinfo
          new Rule(297, 240, 2, IF_EQUAL, SIGCONT), // rt_tgsigqueueinfo
          new Rule(424, 424, 1, IF_EQUAL, SIGCONT)); // pidfd_send_signal

  /**
   * Leaving its core. This one has to seem to work: .NET sets the affinity of each new thread, and
   * does not start if that fails with any error.
   */
  private static final Rule SCHED_SETAFFINITY = new Rule(203, 122);

  private final boolean arm = System.getProperty("os.arch").equals("aarch64");
  private final ByteBuffer program = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

  private SyscallFilter() {
    emit(LOAD, 0, 0, ARCHITECTURE_OFFSET);
    emit(IF_EQUAL, 1, 0, arm ? AUDIT_AARCH64 : AUDIT_X86_64);
    emit(RETURN, 0, 0, ENOSYS);
    emit(LOAD, 0, 0, NUMBER_OFFSET);
    emit(IF_AT_LEAST, 0, 1, FIRST_X32_CALL);
    emit(RETURN, 0, 0, ENOSYS);
    ALWAYS.forEach(this::refuse);
  }

  static boolean knowsThisMachine() {
    return List.of("amd64", "aarch64").contains(System.getProperty("os.arch"));
  }

  static String forBuild() {
    return new SyscallFilter().finish();
  }

  static String forPinnedBuild() {
    SyscallFilter filter = new SyscallFilter();
    filter.answer(SCHED_SETAFFINITY, IGNORE);
    return filter.finish();
  }

  static String forPlay() {
    SyscallFilter filter = new SyscallFilter();
    LEAVING_THE_GROUP.forEach(filter::refuse);
    IN_PLAY.forEach(filter::refuse);
    filter.answer(SCHED_SETAFFINITY, IGNORE);
    return filter.finish();
  }

  static String withoutNamespaces(boolean inPlay) {
    SyscallFilter filter = new SyscallFilter();
    filter.refuse(SOCKET);
    LEAVING_THE_GROUP.forEach(filter::refuse);
    if (inPlay) {
      IN_PLAY.forEach(filter::refuse);
    }
    filter.answer(SCHED_SETAFFINITY, IGNORE);
    return filter.finish();
  }

  private void refuse(Rule rule) {
    answer(rule, ENOSYS);
  }

  private void answer(Rule rule, int action) {
    emit(IF_EQUAL, 0, 4, arm ? rule.arm : rule.x86);
    emit(LOAD, 0, 0, ARGUMENTS_OFFSET + Long.BYTES * rule.argument);
    emit(rule.test, 0, 1, rule.value);
    emit(RETURN, 0, 0, action);
    emit(RETURN, 0, 0, ALLOW);
  }

  private void emit(int code, int skipIfTrue, int skipIfFalse, int operand) {
    program.putShort((short) code).put((byte) skipIfTrue).put((byte) skipIfFalse).putInt(operand);
  }

  /** Returns the program as a format for printf, since an argument cannot hold a zero byte. */
  private String finish() {
    emit(RETURN, 0, 0, ALLOW);
    StringBuilder format = new StringBuilder();
    for (byte part : Arrays.copyOf(program.array(), program.position())) {
      format.append('\\').append(Integer.toOctalString(part & 0xff));
    }
    return format.toString();
  }
}
