<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotlens</groupId>
    <artifactId>hotlens-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hotlens-vscode-client</artifactId>
  <packaging>pom</packaging>

  <properties>
    <skipTests>false</skipTests>
  </properties>

  <dependencies>
    <!-- For the order of the build: the .vsix files hold the server's jar or runtime. -->
    <dependency>
      <groupId>dev.hotlens</groupId>
      <artifactId>hotlens-server</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- A build with -Dquick needs no Node. -->
    <profile>
      <id>extension</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>npm</executable>
            </configuration>
            <executions>
              <execution>
                <id>npm-ci</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>ci --ignore-scripts</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>npm-check</id>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run check</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>npm-package</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run package</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>npm-test</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${skipTests}</skip>
                  <commandlineArgs>test</commandlineArgs>
                  <environmentVariables>
                    <JAVA_HOME>${java.home}</JAVA_HOME>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
