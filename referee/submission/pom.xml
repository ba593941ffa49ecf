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
  <artifactId>awale-submission</artifactId>
  <description>Unpacks what somebody hands in, finds the engine in it, and builds it</description>

  <dependencies>
    <dependency>
      <groupId>org.awale</groupId>
      <artifactId>awale-arbiter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <!-- The codecs that Commons Compress needs for xz, 7z and Zstandard. -->
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.10</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-4</version>
      <scope>runtime</scope>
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
          <include>starters/**</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
