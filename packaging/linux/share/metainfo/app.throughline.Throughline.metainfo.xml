<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.throughline.Throughline</id>
  <name>Throughline</name>
  <summary>Level editor with the game running live inside it</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Make levels for a typing game in a turning tunnel, or for a runner through a field of blocks. A level's look answers the music
      and the player. Edit it in forms or as a graph, to a song or a live microphone, and see the result on the next frame.
    </p>
    <p>It comes with six levels and a player, and exports a level as one file to send to a friend. Levels can have flashing lights.</p>
  </description>
  <launchable type="desktop-id">throughline.desktop</launchable>
  <provides>
    <binary>throughline</binary>
    <binary>throughline-play</binary>
    <binary>throughline-cli</binary>
    <mediatype>application/x-throughline-level</mediatype>
    <mediatype>application/x-throughline-pack</mediatype>
    <mediatype>application/x-throughline-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
