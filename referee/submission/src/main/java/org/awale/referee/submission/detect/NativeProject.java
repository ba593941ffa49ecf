package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Windows;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Builds a C or C++ program: by its Makefile if it has one that works, or else directly. */
final class NativeProject {
  private static final String PROGRAM = Windows.isHost() ? "engine.exe" : "engine.out";

  /** Compilers from before 2020 know C++20 only by this name, and later ones still take it. */
  private static final List<String> CPP_20 = List.of("c++", "-std=gnu++2a");

  private final NativeProgram program;
  private final ProjectFolder folder;
  private final String kind;

  private NativeProject(NativeProgram program, ProjectFolder folder, String kind) {
    this.program = program;
    this.folder = folder;
    this.kind = kind;
  }

  static BuildPlan plan(FileTree tree, Sources sources, Source main) {
    NativeProgram program = NativeProgram.of(tree, sources, main);
    List<String> foreign = NativeProgram.unitsInTheOtherLanguage(tree, sources, main);
    Optional<String> makefile = Makefile.above(tree, main.path());
    List<String> needed = new ArrayList<>(foreign);
    makefile
        .map(TreePaths::folderOf)
        .ifPresent(top -> needed.addAll(tree.within(top).under(top).paths()));
    ProjectFolder folder = ProjectFolder.of(tree, sources, program.root(), needed);
    NativeProject project = new NativeProject(program, folder, main.language().title());

    List<Recipe> recipes = new ArrayList<>();
    // A compiler on Windows seldom comes with make.
    if (makefile.isPresent() && !Windows.isHost()) {
      recipes.add(Makefile.recipe(project.kind, folder, makefile.get()));
    }
    recipes.addAll(project.directBuilds(main.language(), foreign));
    return folder.plan(
        tree, tree.within(program.root()), main.path().substring(program.root().length()), recipes);
  }

  private List<Recipe> directBuilds(Language language, List<String> foreign) {
    List<Recipe> recipes = new ArrayList<>();
    List<String> all = Stream.concat(program.units().stream(), foreign.stream()).toList();
    if (!foreign.isEmpty()) {
      recipes.add(compile(CPP_20, all, true));
    }
    // With no extern "C" between them, the C files have to be compiled as C++ too.
    if (language == Language.CPP || !foreign.isEmpty()) {
      recipes.add(compile(CPP_20, all, false));
    }
    // Some older C++ is no longer valid in C++20. MinGW does not always have the name cc.
    String cc = Windows.isHost() ? "gcc" : "cc";
    recipes.add(compile(List.of(language == Language.C ? cc : "c++"), program.units(), false));
    return recipes;
  }

  private Recipe compile(List<String> compiler, List<String> units, boolean keepsC) {
    List<String> build = new ArrayList<>(compiler);
    // Only the end of the output is kept, and it is the first error that tells most.
    build.addAll(List.of("-O2", "-fmax-errors=10", "-o", "./" + PROGRAM));
    for (String unit : units) {
      String path = folder.forBuild(unit);
      build.addAll(
          keepsC && unit.endsWith(".c") ? List.of("-x", "c", path, "-x", "none") : List.of(path));
    }
    // After the system's folders, so that a student's time.h does not hide the real one.
    Stream.concat(Stream.of(program.root()), program.headers().stream().map(TreePaths::folderOf))
        .distinct()
        .filter(each -> !program.headers().isEmpty())
        .forEach(each -> build.addAll(List.of("-idirafter", folder.forBuild(each))));
    build.addAll(List.of("-lm", "-pthread"));
    return folder.recipe(kind, build, List.of(folder.forRun(folder.root() + PROGRAM)));
  }
}
