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
  <artifactId>awale-league</artifactId>
  <description>A league that runs for a term: its state, store, uploads and matchmaking</description>

  <properties>
    <test.jitLevel>4</test.jitLevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-classroom</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-arbiter</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-tournament</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-submission</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-classroom</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
