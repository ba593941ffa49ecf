<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.awale</groupId>
    <artifactId>awale</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>awale-referee-parent</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>arbiter</module>
    <module>stats</module>
    <module>tournament</module>
    <module>submission</module>
    <module>classroom</module>
    <module>league</module>
    <module>app</module>
  </modules>

  <build>
    <plugins>
      <!-- A module's tests use the helpers in the tests of the modules below it. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Maven resolves this jar even in a build that compiles no tests. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
