<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ringstar.Ringstar</id>
  <name>Ringstar</name>
  <summary>@SUMMARY@</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two table games for two to four players, with computer players for any empty seat.
      Every move is saved as it is made.
    </p>
    <ul>
      <li>Saturn: load three swinging rings with wooden balls, without tipping one</li>
      <li>Ludo: race your counters home, safe on the globes and jumping by the stars</li>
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
