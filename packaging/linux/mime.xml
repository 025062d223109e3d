<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringstar-game">
    <comment>Ringstar game</comment>
    <comment xml:lang="da">Ringstar-spil</comment>
    <comment xml:lang="de">Ringstar-Partie</comment>
    <comment xml:lang="es">Partida de Ringstar</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.ringstar.Ringstar"/>
    <glob pattern="*.ringstar"/>
  </mime-type>
  <mime-type type="application/x-ringstar-rig">
    <comment>Ringstar rig</comment>
    <comment xml:lang="da">Ringstar-model</comment>
    <comment xml:lang="de">Ringstar-Modell</comment>
    <comment xml:lang="es">Modelo de Ringstar</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.ringstar.Ringstar"/>
    <glob pattern="*.ringstar-rig"/>
  </mime-type>
</mime-info>
