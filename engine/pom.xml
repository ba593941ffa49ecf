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

  <properties>
    <main.class>org.awale.engine.cli.Main</main.class>
    <test.jitLevel>4</test.jitLevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-handler</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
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
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
