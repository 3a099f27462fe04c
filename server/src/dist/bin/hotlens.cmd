@echo off
rem Runs Hotlens on the Java runtime that comes with it. Where that was made for another system,
rem it runs hotlens.jar from the folder above this one, on the Java of JAVA_HOME or of PATH.
setlocal DisableDelayedExpansion
rem Or cmd would take a java.exe from the current folder, which holds the user's source.
set "NoDefaultCurrentDirectoryInExePath=1"
set "hotlens_home=%~dp0.."

set "hotlens_java=%hotlens_home%\runtime\bin\java.exe"
set "hotlens_program=-m dev.hotlens"
if exist "%hotlens_java%" goto run

set hotlens_program=-jar "%hotlens_home%\hotlens.jar"
if not exist "%hotlens_home%\hotlens.jar" goto noJar
set "hotlens_java=java.exe"
if defined JAVA_HOME set "hotlens_java=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%hotlens_java%" goto noJava

:run
"%hotlens_java%" "@%hotlens_home%\jvm.options" %HOTLENS_JAVA_OPTS% %hotlens_program% %*
exit /b %ERRORLEVEL%

:noJar
echo error: "%hotlens_home%" has neither a Java runtime for Windows nor hotlens.jar. Copy hotlens.jar there.>&2
exit /b 1

:noJava
echo error: "%hotlens_java%" was not found. Install JDK 17 or later, or set JAVA_HOME.>&2
exit /b 1
