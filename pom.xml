<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.luckbench</groupId>
  <artifactId>luckbench</artifactId>
  <version>0.1.0</version>
  <name>Luckbench</name>
  <description>A workbench where game designers tune randomness.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <javafx.version>26.0.2</javafx.version>
    <ikonli.version>12.4.0</ikonli.version>
    <!-- -Dformat=fix rewrites the sources instead of checking them. -->
    <format>check</format>
    <javac>jdk.compiler/com.sun.tools.javac</javac>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
      <version>11.2.2</version>
    </dependency>
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
      <version>2.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fxmisc.richtext</groupId>
      <artifactId>richtextfx</artifactId>
      <version>0.11.6</version>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>1.5.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-core</artifactId>
      <version>1.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-client-api</artifactId>
      <version>1.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-numbers-fraction</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.hamcrest</groupId>
      <artifactId>hamcrest</artifactId>
      <version>2.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>luckbench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <goals><goal>select-jdk-toolchain</goal></goals>
            <configuration><version>[25,)</version></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.3</version>
        <configuration>
          <argLine>
            -Dglass.platform=Headless -Dtestfx.robot=glass -Dprism.order=sw -Djava.awt.headless=true
            --enable-native-access=ALL-UNNAMED -Xmx1g -Dtestfx.robot.move_max_count=4
          </argLine>
          <!-- Tests use file names with accents. -->
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <!-- The launcher compares the jar's age with the sources', so a build must always renew it. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>org.luckbench.app.Main</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>benchmark</id>
            <configuration>
              <executable>java</executable>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-Djava.awt.headless=true</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>org.luckbench.DragBenchmark</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>window</id>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>-jar</argument>
                <argument>${project.build.directory}/luckbench.jar</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless -Dquick is given, which builds the jar alone. -->
    <profile>
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <fork>true</fork>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs>
                <arg>-Werror</arg>
                <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-J--add-exports=${javac}.api=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.file=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.main=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.model=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.parser=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.processing=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.tree=ALL-UNNAMED</arg>
                <arg>-J--add-exports=${javac}.util=ALL-UNNAMED</arg>
                <arg>-J--add-opens=${javac}.code=ALL-UNNAMED</arg>
                <arg>-J--add-opens=${javac}.comp=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.luckbench -XepOpt:NullAway:JSpecifyMode=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- The formatter needs the toolchain's JDK to parse the sources, so it runs as a program of its own. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <dependencies>
              <dependency>
                <groupId>com.palantir.javaformat</groupId>
                <artifactId>palantir-java-format</artifactId>
                <version>2.103.0</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <id>formatter-arguments</id>
                <phase>process-sources</phase>
                <goals><goal>run</goal></goals>
                <configuration>
                  <target>
                    <pathconvert property="libraries" refid="maven.plugin.classpath" dirsep="/"/>
                    <pathconvert property="sources" pathsep="${line.separator}" dirsep="/">
                      <fileset dir="${basedir}" includes="src/**/*.java"/>
                      <map from="${basedir}${file.separator}" to=""/>
                    </pathconvert>
                    <condition property="mode" value="--replace" else="--dry-run --set-exit-if-changed">
                      <equals arg1="${format}" arg2="fix"/>
                    </condition>
                    <echo file="${project.build.directory}/formatter.args">
                      --add-exports=${javac}.api=ALL-UNNAMED --add-exports=${javac}.code=ALL-UNNAMED
                      --add-exports=${javac}.file=ALL-UNNAMED --add-exports=${javac}.main=ALL-UNNAMED
                      --add-exports=${javac}.parser=ALL-UNNAMED --add-exports=${javac}.tree=ALL-UNNAMED
                      --add-exports=${javac}.util=ALL-UNNAMED -XX:TieredStopAtLevel=1 -cp "${libraries}"
                      com.palantir.javaformat.java.Main --palantir ${mode} ${sources}
                    </echo>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>formatter</id>
                <phase>process-sources</phase>
                <goals><goal>exec</goal></goals>
                <configuration>
                  <executable>java</executable>
                  <arguments><argument>@${project.build.directory}/formatter.args</argument></arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <properties><maven.test.skip>true</maven.test.skip></properties>
    </profile>
  </profiles>
</project>
