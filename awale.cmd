@echo off
rem Runs the referee or, as `awale engine ...`, the engine. In a checkout it first builds missing jars.
rem It has no blocks in parentheses, which a path such as "Program Files (x86)" would end early.
setlocal DisableDelayedExpansion
set "AWALE_ROOT=%~dp0"

set "AWALE_JAVA="
for %%j in (java.exe) do set "AWALE_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "AWALE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%AWALE_JAVA%" goto noJava

set "AWALE_ENGINE=%AWALE_ROOT%lib\awale-engine.jar"
set "AWALE_REFEREE=%AWALE_ROOT%lib\awale-referee.jar"
if not exist "%AWALE_ROOT%pom.xml" goto run
set "AWALE_ENGINE=%AWALE_ROOT%engine\target\awale-engine.jar"
set "AWALE_REFEREE=%AWALE_ROOT%referee\target\awale-referee.jar"
if exist "%AWALE_ENGINE%" if exist "%AWALE_REFEREE%" goto run
echo awale: building the jars...>&2
rem An engine's stdin belongs to its GUI, so Maven must not read it.
call mvn --batch-mode --quiet -f "%AWALE_ROOT%pom.xml" "-Dmaven.test.skip=true" -pl referee/app -am package <nul >&2
if errorlevel 1 goto noBuild

:run
rem The script `awale` says why each program gets these flags.
if "%~1"=="engine" goto engine
"%AWALE_JAVA%" -XX:+UseSerialGC -Xmn16m -XX:TieredStopAtLevel=1 -jar "%AWALE_REFEREE%" %*
exit /b %errorlevel%

:engine
rem SHIFT would split the other arguments at commas, so the first is cut from the whole line.
set AWALE_ARGUMENTS=%*
if not [%1]==[engine] goto quotedEngine
"%AWALE_JAVA%" -XX:+UseSerialGC -Xmn16m -jar "%AWALE_ENGINE%" %AWALE_ARGUMENTS:*engine=%
exit /b %errorlevel%

:quotedEngine
"%AWALE_JAVA%" -XX:+UseSerialGC -Xmn16m -jar "%AWALE_ENGINE%" %AWALE_ARGUMENTS:~8%
exit /b %errorlevel%

:noJava
echo awale: cannot find java.exe. Install Java 17 or later, or correct JAVA_HOME.>&2
exit /b 1

:noBuild
echo awale: the build failed. It needs Maven 3.8 or later on the PATH.>&2
exit /b 1
