package org.awale.engine.eval;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings in Java's Vector API, which a JVM leaves out unless a flag names it. Neither a jar nor a
 * library can set that flag, so this calls the loader with which the JDK adds its own modules to a
 * running JVM.
 */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";
  private static final String SLOWER = "the engine searches at less than half its speed: ";
  private static final @Nullable String PROBLEM = load();

  private VectorModule() {}

  /** Why this JVM runs no vector code, and what to do about it. */
  public static Optional<String> problem() {
    return Optional.ofNullable(PROBLEM);
  }

  /** The implementation of an interface for the Vector API, unless there is a {@link #problem}. */
  static <K> Optional<K> implementation(Class<K> kind) {
    if (PROBLEM != null) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Class.forName(kind.getPackageName() + ".Vector" + kind.getSimpleName())
              .asSubclass(kind)
              .getDeclaredConstructor()
              .newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the engine's jar lacks its vector code", e);
    }
  }

  private static @Nullable String load() {
    // HotSpot calls itself so when it runs only its first compiler, or none.
    String mode = System.getProperty("java.vm.info", "");
    if (mode.contains("emulated-client") || mode.contains("interpreted")) {
      return SLOWER + "start Java without -XX:TieredStopAtLevel or -Xint";
    }
    try {
      Optional<Module> flagged = ModuleLayer.boot().findModule(NAME);
      // On a module path, our module does not read one that comes later.
      VectorModule.class.getModule().addReads(flagged.isPresent() ? flagged.get() : addModule());
      return null;
    } catch (Throwable refused) {
      return SLOWER + "start Java with --add-modules=" + NAME;
    }
  }

  /**
   * The JDK's loader is not exported. The factory that the JDK keeps for serialization libraries
   * gives a lookup that may call it, and opens nothing to the rest of the program.
   */
  private static Module addModule() throws Throwable {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    Constructor<?> lookupIn =
        (Constructor<?>)
            factory
                .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(
                    factory.getMethod("getReflectionFactory").invoke(null),
                    Lookup.class,
                    Lookup.class.getDeclaredConstructor(Class.class));
    Class<?> modules = Class.forName("jdk.internal.module.Modules");
    return (Module)
        ((Lookup) lookupIn.newInstance(modules))
            .findStatic(modules, "loadModule", MethodType.methodType(Module.class, String.class))
            .invokeExact(NAME);
  }
}
