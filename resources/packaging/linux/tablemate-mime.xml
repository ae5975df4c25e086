<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tablemate-threeman">
    <comment>Three Man game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tablemate"/>
    <glob pattern="*.threeman"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;:&quot;tablemate-threeman&quot;"/>
    </magic>
  </mime-type>
</mime-info>
