<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-throughline-level">
    <comment>Throughline level</comment>
    <sub-class-of type="application/json"/>
    <icon name="throughline"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-throughline-pack">
    <comment>Throughline pack</comment>
    <icon name="throughline-play"/>
    <glob pattern="*.tlpack" weight="60"/>
  </mime-type>
  <mime-type type="application/x-throughline-run">
    <comment>Throughline run or report</comment>
    <icon name="throughline"/>
    <glob pattern="*.tlrun" weight="60"/>
  </mime-type>
</mime-info>
