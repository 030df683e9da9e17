<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wordveil.Wordveil</id>
  <name>Wordveil</name>
  <summary>Guess the word, one letter at a time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Wordveil is a hangman game with balloons in place of the gallows. It has thousands of words with clues in
      seven languages, a daily word, and a coach that reviews each round.
    </p>
    <p>
      Teachers can paste a spelling list and play it in teams on a projector. It works offline, by keyboard alone,
      and with a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">org.wordveil.Wordveil.desktop</launchable>
  <provides>
    <binary>wordveil</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
