<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{mime_type}">
    <comment>GritDesk character or party</comment>
    <sub-class-of type="application/json"/>
    <icon name="gritdesk"/>
    <glob pattern="*.grit"/>
  </mime-type>
</mime-info>
