<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{app_id}</id>
  <name>GritDesk</name>
  <summary>{summary}</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      GritDesk builds characters by the rules, tracks them in play, rolls dice with the odds shown and prints
      sheets. It keeps its library on your computer, and needs no account and no network.
    </p>
  </description>
  <launchable type="desktop-id">gritdesk.desktop</launchable>
  <provides>
    <binary>gritdesk</binary>
    <mediatype>{mime_type}</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
