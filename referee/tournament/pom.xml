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
  <artifactId>awale-tournament</artifactId>
  <description>Settings, schedules, runs, the store, rulings, shards and exports</description>

  <dependencies>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-arbiter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-stats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <exclusions>
        <!-- Only graph algorithms that the referee does not use need it. -->
        <exclusion>
          <groupId>org.apfloat</groupId>
          <artifactId>apfloat</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-arbiter</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../tournaments</directory>
        <targetPath>org/awale/referee</targetPath>
        <includes>
          <include>openings/*.txt</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
