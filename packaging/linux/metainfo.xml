<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ringstar.Ringstar</id>
  <name>Ringstar</name>
  <summary>@SUMMARY@</summary>
  <summary xml:lang="da">Saturn og Ludo for jer, der deler én skærm</summary>
  <summary xml:lang="de">Saturn und Ludo für alle, die sich einen Bildschirm teilen</summary>
  <summary xml:lang="es">Saturn y Ludo para quienes comparten una pantalla</summary>
  <developer id="org.ringstar">
    <name>The Ringstar authors</name>
  </developer>
  <!-- For AppStream before 1.0, as in Debian 12 and Ubuntu 22.04 -->
  <developer_name>The Ringstar authors</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two table games for two to four players, with computer players for any empty seat.
      Every move is saved as it is made.
    </p>
    <p xml:lang="da">
      To bordspil for to til fire spillere, med computerspillere til de tomme pladser.
      Hvert træk gemmes med det samme.
    </p>
    <p xml:lang="de">
      Zwei Tischspiele für zwei bis vier Personen, mit Computerspielern für freie Plätze.
      Jeder Zug wird sofort gespeichert.
    </p>
    <p xml:lang="es">
      Dos juegos de mesa de dos a cuatro jugadores, con el ordenador en los asientos libres.
      Cada jugada se guarda al momento.
    </p>
    <ul>
      <li>Saturn: load three swinging rings with wooden balls, without tipping one</li>
      <li xml:lang="da">Saturn: læg trækugler på tre gyngende ringe uden at vippe en af dem ned</li>
      <li xml:lang="de">Saturn: Lege Holzkugeln auf drei schwingende Ringe, ohne dass einer kippt</li>
      <li xml:lang="es">Saturn: carga tres anillos oscilantes con bolas de madera sin volcar ninguno</li>
      <li>Ludo: race your counters home, safe on the globes and jumping by the stars</li>
      <li xml:lang="da">Ludo: få dine brikker først i mål via globusser og stjerner</li>
      <li xml:lang="de">Ludo: Bring deine Figuren über Globen und Sterne ins Ziel</li>
      <li xml:lang="es">Ludo: lleva tus fichas a la meta entre globos y estrellas</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.ringstar.Ringstar.desktop</launchable>
  @HOMEPAGE@
  <provides>
    <binary>ringstar</binary>
    <mediatype>application/x-ringstar-game</mediatype>
    <mediatype>application/x-ringstar-rig</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
