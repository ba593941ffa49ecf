package org.awale.referee.app.web;

import java.util.List;
import java.util.stream.IntStream;

/** Ordinary names of people, some of which begin or end alike. */
final class People {
  private static final List<String> GIVEN =
      List.of(
          "Anna,Kwame,Alexander,Mei,Christopher,Fatima,Jean-Baptiste,Priyanka,Łukasz,Sofía,Mohammed,Zoë,Oluwaseun"
              .split(","));
  private static final List<String> FAMILY =
      List.of(
          "Kowalska,Mensah,van der Berg,Żółć,Papadopoulos,O'Sullivan,Nguyen,Fernández García,Müller,Subramanian,Li"
              .split(","));

  private People() {}

  /** Returns up to 143 that all differ. */
  static List<String> names(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> GIVEN.get(i % GIVEN.size()) + " " + FAMILY.get(i % FAMILY.size()))
        .toList();
  }
}
