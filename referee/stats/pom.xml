<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.awale</groupId>
    <artifactId>awale-referee-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>awale-stats</artifactId>
  <description>Ratings, the SPRT and SPSA</description>

  <properties>
    <test.jitLevel>4</test.jitLevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
      <version>4.1</version>
    </dependency>
  </dependencies>
</project>
