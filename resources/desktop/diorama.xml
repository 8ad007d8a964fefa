<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diorama-level">
    <comment>Diorama level</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.grid.json"/>
    <glob pattern="*.planet.json"/>
  </mime-type>
  <mime-type type="application/x-diorama-replay">
    <comment>Diorama replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.replay.json"/>
  </mime-type>
  <!-- Many programs end their files in .map, so this one is known by its contents. -->
  <mime-type type="application/x-diorama-tank-level">
    <comment>Diorama tank level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="diorama"/>
    <magic>
      <match type="string" offset="0:1024" value="Objects:">
        <match type="string" offset="0:2048" value="StaticObject"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-diorama-game">
    <comment>Diorama game archive</comment>
    <glob pattern="*.dgame"/>
  </mime-type>
</mime-info>
