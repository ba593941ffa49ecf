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
  <artifactId>awale-engine</artifactId>
  <name>Awale engine</name>

  <properties>
    <main.class>org.awale.engine.cli.Main</main.class>
    <test.jitLevel>4</test.jitLevel>
  </properties>

  <!-- Only the command line needs these. A program that uses the API gets none of them. -->
  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-handler</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Linking each string concatenation at run time would slow the start and the first move. -->
          <compilerArgs combine.children="append">
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- The Vector API stands apart: javac always warns of it, and a release hides it. -->
          <execution>
            <id>vector</id>
            <phase>compile</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration combine.self="override">
              <compileSourceRoots>
                <compileSourceRoot>${project.basedir}/src/vector/java</compileSourceRoot>
              </compileSourceRoots>
              <release/>
              <source>17</source>
              <target>17</target>
              <proc>none</proc>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-nowarn</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Solves the built-in endgame tables, once for each target folder. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-cp</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>org.awale.engine.tablebase.BuiltInTable</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.build.directory}/tables</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>org.awale.engine</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <!-- These two come after package, so that the launcher's build does not wait for them. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
            <configuration>
              <excludeResources>true</excludeResources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <sourceFileIncludes>
                <sourceFileInclude>org/awale/engine/api/*.java</sourceFileInclude>
              </sourceFileIncludes>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <legacyMode>true</legacyMode>
              <quiet>true</quiet>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
